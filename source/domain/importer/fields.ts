import type * as z from 'zod/mini';
import { likelyMeant, listed, quoted } from '../words.js';
import type { Problems } from '../keeper/problems.js';
import { tidy } from '../keeper/text.js';
import { type Entry, type Node, shown } from './json.js';
import { isRelation, NOTE_FIELDS, squashed } from './vocabulary.js';

export interface Field<Role extends string = string> extends Entry {
  readonly role: Role;
}

type Shape = Record<string, z.ZodMiniType>;
type Values<Of extends Shape> = { [Role in keyof Of]?: z.infer<Of[Role]> };

/** The fields that one kind of object may have: for each role, the names that it goes by. */
export class FieldSet<Role extends string> {
  private readonly roles = new Map<string, Role>();
  private readonly spellings: string[] = [];
  private readonly usual: string[] = [];

  constructor(names: Record<Role, readonly string[]>) {
    for (const role of Object.keys(names) as Role[]) {
      this.usual.push(names[role][0]);
      this.spellings.push(...names[role]);
      // They are our own plain words, so this is `squashed` without its cost at every start.
      for (const name of names[role]) this.roles.set(name.replaceAll('_', '').toLowerCase(), role);
    }
  }

  roleOf(name: string): Role | undefined {
    const word = squashed(name);
    // A spreadsheet spreads a list over "Beats 1" and "Beats 2".
    const numbered = this.roles.get(word.replace(/\d{1,3}$/, ''));
    return isRelation(numbered) ? numbered : this.roles.get(word);
  }

  likelyMeant(name: string): string | undefined {
    const meant = likelyMeant(name, this.spellings);
    // "weak" is two edits from "beat", and no slip of the finger.
    const strangers = squashed(name)
      .split('')
      .filter((letter) => !meant?.toLowerCase().includes(letter));
    return strangers.length <= Math.max(1, name.length / 4) ? meant : undefined;
  }

  /** Gives each entry its role. A misspelt one is reported and read as meant, to find more. */
  sort(entries: readonly Entry[], problems: Problems): Field<Role>[] {
    return entries.flatMap((entry) => {
      const role = this.roleOf(entry.name);
      if (role !== undefined) return [{ ...entry, role }];
      if (isNote(entry.name)) return [];

      const meant = this.likelyMeant(entry.name);
      const mend = meant
        ? `; did you mean "${meant}"?`
        : `. Remove it, or use ${listed(this.usual, 'or')}.`;
      problems.addRecurring(entry.line, `There is no field ${quoted(entry.name)}${mend}`);
      const likely = this.roleOf(meant ?? '');
      const isFree = entries.every(({ name }) => this.roleOf(name) !== likely);
      return likely !== undefined && isFree ? [{ ...entry, role: likely }] : [];
    });
  }
}

export function isNote(name: string): boolean {
  return NOTE_FIELDS.includes(squashed(name));
}

/** For a FieldSet: each field of a shape under its own name alone. */
export function namesOf<Of extends Shape>(shape: Of): Record<keyof Of, string[]> {
  const names = Object.keys(shape).map((name) => [name, [name]]);
  return Object.fromEntries(names) as Record<keyof Of, string[]>;
}

/** The field with this role. A second one would compete with it, and is reported. */
export function sole(
  fields: readonly Field[],
  role: string,
  problems: Problems,
): Field | undefined {
  const [first, ...others] = fields.filter((field) => field.role === role);
  for (const { name, line } of others) {
    if (name.toLowerCase() === first.name.toLowerCase()) continue;
    problems.add(line, `${quoted(first.name)} and ${quoted(name)} mean the same. Keep one.`);
  }
  return first;
}

/** The values of those fields that the shape describes. One that does not fit is reported. */
export function valuesOf<Of extends Shape>(
  shape: Of,
  fields: readonly Field[],
  problems: Problems,
): Values<Of> {
  const values: Record<string, unknown> = {};
  for (const [role, schema] of Object.entries(shape)) {
    const field = sole(fields, role, problems);
    if (!field || (field.value.type === 'scalar' && field.value.value === null)) continue;
    const readings = readingsOf(field.value);
    const fit = readings.findIndex((reading) => schema.safeParse(reading).success);
    if (fit >= 0) values[role] = readings[fit];
    else if (readings[0] !== '') {
      const rule = schema.safeParse(readings[0]).error?.issues[0].message ?? '';
      problems.add(
        field.value.line,
        `${quoted(field.name)} must be ${rule}, not ${shown(field.value)}.`,
      );
    }
  }
  return values as Values<Of>;
}

/** A value as written, and then as it may have been meant: "Next" as "next", "2" as 2, 2 as "2". */
export function readingsOf(node: Node): unknown[] {
  if (node.type !== 'scalar') return [node];
  if (typeof node.value === 'number') return [node.value, String(node.value)];
  if (typeof node.value !== 'string') return [node.value];
  const text = tidy(node.value.replace(/[\t\r\n]/g, ' '));
  const lower = text.toLowerCase();
  if (lower === 'true' || lower === 'false') return [text, lower === 'true'];
  return /^\d+(\.\d+)?$/.test(text) ? [text, Number(text)] : [text, lower];
}

/** The entries of a field that must be an object. */
export function entriesOf(node: Node, example: string, problems: Problems): Entry[] {
  if (node.type === 'object') return node.entries;
  problems.add(node.line, `Expected something like ${example}, not ${shown(node)}.`);
  return [];
}
