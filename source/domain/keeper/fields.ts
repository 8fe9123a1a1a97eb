// The plain fields of our own format. They check every file, and rules.schema.json is made from
// them. Each message completes the sentence '"field" must be ...'.
import * as z from 'zod/mini';
import { CYCLES } from '../gestures/cycle.js';
import { LIMITS } from '../limits.js';
import { likelyMeant, listed, quoted } from '../words.js';
import { ID, ID_RULE } from './ids.js';
import type { Problems } from './problems.js';
import { PLAIN_TEXT } from './text.js';
import { shown, valueOf, type Node, type Property } from './tree.js';

export function text(most: number, least = 1) {
  const rule = `text of ${least} to ${most} characters`;
  return z
    .string(rule)
    .check(
      z.minLength(least, rule),
      z.maxLength(most, rule),
      z.regex(PLAIN_TEXT, 'free of control characters'),
    );
}

export function matching(pattern: RegExp, rule: string) {
  return z.string(rule).check(z.regex(pattern, rule));
}

export const phrase = text(LIMITS.phraseLength);

/** One character that is still one in lower case, which "İ" is not. */
const KEY =
  /^(?:[A-Za-z0-9]|(?![\s\u0130\u202a-\u202e\u2066-\u2069])[\u00a1-\ud7ff\ue000-\uffff])$/;
/** A keycap, a flag, or pictures with their modifiers, joined into one. */
const EMOJI =
  /^(?:[#*0-9]\uFE0F?\u20E3|\p{RI}{2}|\p{ExtPict}(?:\u200D\p{ExtPict}|\p{EMod}|\uFE0F|[\u{E0020}-\u{E007F}]){0,9})$/u;

export const ABOUT_FIELDS = {
  version: z.literal([1, 2], '1 or 2, the versions that this throwdown reads'),
  kind: z.enum(['gestures', 'pong'], '"gestures" or "pong"'),
  id: matching(ID, ID_RULE),
  name: phrase,
  description: text(2000, 0),
};

export const MENU_FIELDS = {
  label: text(LIMITS.nameLength),
  group: text(LIMITS.nameLength),
  order: z.number('a number'),
};

export const OUTCOME_FIELDS = {
  cycle: z.enum(CYCLES, '"next" or "previous"'),
  unlisted: z.literal('tie', '"tie"'),
};

export const GESTURE_FIELDS = {
  key: matching(KEY, 'one letter or digit'),
  plural: z.boolean('true or false'),
  verb: phrase,
  emoji: matching(EMOJI, 'one emoji'),
};

/** Allowed in any object that has fields, with any value, and not kept. */
export const NOTES =
  '$schema $comment comment note author source url license emoji color label sound'.split(' ');

export type Shape = Record<string, z.ZodMiniType>;
export type Values<Of extends Shape> = { [Name in keyof Of]?: z.infer<Of[Name]> };

/** The fields of one object. An unknown one is reported, and read as it was likely meant. */
export class Fields {
  private readonly found = new Map<string, Node>();

  constructor(
    entries: readonly Property[],
    known: readonly string[],
    private readonly problems: Problems,
  ) {
    for (const { name, line, value } of entries) {
      if (known.includes(name)) this.found.set(name, value);
      if (known.includes(name) || NOTES.includes(name)) continue;
      const meant = likelyMeant(name, known);
      const advice = meant
        ? `; did you mean "${meant}"?`
        : `. Remove it, or use ${listed(known, 'or')}.`;
      problems.addRecurring(line, `There is no field ${quoted(name)}${advice}`);
      if (meant && !this.found.has(meant)) this.found.set(meant, value);
    }
  }

  get(name: string): Node | undefined {
    return this.found.get(name);
  }

  /** The values of the fields that a shape describes. One that does not fit is reported. */
  values<Of extends Shape>(shape: Of): Values<Of> {
    const values: Record<string, unknown> = {};
    for (const [name, schema] of Object.entries(shape)) {
      const node = this.found.get(name);
      if (!node) continue;
      const { data, error } = schema.safeParse(valueOf(node));
      const rule = error?.issues[0].message;
      if (rule) this.problems.add(node.line, `"${name}" must be ${rule}, not ${shown(node)}.`);
      else values[name] = data;
    }
    return values as Values<Of>;
  }
}

export function reportUnexpected(node: Node, example: string, problems: Problems): never[] {
  problems.add(node.line, `Expected something like ${example}, not ${shown(node)}.`);
  return [];
}

/** The entries of what must be an object. */
export function expectObject(
  node: Node | undefined,
  example: string,
  problems: Problems,
): Property[] {
  if (!node) return [];
  return node.type === 'object' ? node.entries : reportUnexpected(node, example, problems);
}

/** The items of what must be a list. */
export function expectList(node: Node | undefined, example: string, problems: Problems): Node[] {
  if (!node) return [];
  return node.type === 'array' ? node.items : reportUnexpected(node, example, problems);
}
