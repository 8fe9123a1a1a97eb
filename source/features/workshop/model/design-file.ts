// The file that holds unsaved work: a rule file, and the pairs whose outcome is unresolved.
import * as z from 'zod/mini';
import { ignoringErrors } from '#domain/errors.js';
import { readRules } from '#domain/keeper/read-rules.js';
import { toRuleFile } from '#domain/keeper/rule-file.js';
import { damagedAt, jsonLine, readVersioned } from '#domain/stored.js';
import { printable } from '#domain/words.js';
import type { Design } from './design.js';

const VERSION = 1;

/** The user's game that a design started from or was last saved as, and a hash of its rules then. */
const Origin = z.object({ id: z.string(), hash: z.string() });
export type Origin = z.infer<typeof Origin>;

export interface Work {
  readonly design: Design;
  readonly origin?: Origin;
}

const Problem = z.string().check(z.overwrite(printable));

const Stored = z.object({
  rules: z.unknown(),
  marks: z.array(z.object({ pair: z.tuple([z.uint32(), z.uint32()]), problem: Problem })),
  origin: z.optional(Origin),
});

export const writeWork = ({ design: { game, marks }, origin }: Work): string =>
  jsonLine({ version: VERSION, rules: toRuleFile(game), marks, origin });

/** Throws an InputError, whose message is a clause. */
export function readWork(text: string): Work {
  const { rules, marks, origin } = readVersioned(text, VERSION, Stored);
  const game = ignoringErrors(() => readRules(rules));
  if (game?.kind !== 'gestures') throw damagedAt('rules');
  const isPair = ([a, b]: readonly number[]) => a !== b && Math.max(a, b) < game.gestures.length;
  if (!marks.every(({ pair }) => isPair(pair))) throw damagedAt('marks');
  return { design: { game, marks }, origin };
}
