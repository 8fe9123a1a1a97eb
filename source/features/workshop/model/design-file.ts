// The file that holds unsaved work: a rule file, and the pairs that are still to be mended.
import * as z from 'zod/mini';
import { InputError } from '#domain/errors.js';
import { RulesError } from '#domain/keeper/problems.js';
import { readRules } from '#domain/keeper/read-rules.js';
import { toRuleFile } from '#domain/keeper/rule-file.js';
import { readVersioned } from '#domain/stored.js';
import { printable } from '#domain/words.js';
import type { Design } from './design.js';

const VERSION = 1;

const Stored = z.object({
  rules: z.unknown(),
  marks: z.array(z.object({ pair: z.tuple([z.uint32(), z.uint32()]), problem: z.string() })),
});

export const writeDesign = ({ game, marks }: Design): string =>
  `${JSON.stringify({ version: VERSION, rules: toRuleFile(game), marks })}\n`;

/** Throws an InputError, whose message is a clause. */
export function readDesign(text: string): Design {
  const { rules, marks } = readVersioned(text, VERSION, Stored);
  const game = gameIn(rules);
  const isPair = ([a, b]: readonly number[]) => a !== b && Math.max(a, b) < game.gestures.length;
  if (!marks.every(({ pair }) => isPair(pair))) throw damaged('marks');
  return { game, marks: marks.map(({ pair, problem }) => ({ pair, problem: printable(problem) })) };
}

function gameIn(rules: unknown) {
  try {
    const game = readRules(rules);
    if (game.kind === 'gestures') return game;
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
  }
  throw damaged('rules');
}

const damaged = (field: string) => new InputError(`it is damaged ("${field}" is missing or wrong)`);
