// A game at a real table as it is saved: the rules as they were, the cups, the names and the turns.
import * as z from 'zod/mini';
import { ignoringErrors } from '#domain/errors.js';
import { readRules } from '#domain/keeper/read-rules.js';
import { toRuleFile } from '#domain/keeper/rule-file.js';
import { LIMITS } from '#domain/limits.js';
import type { PongGame } from '#domain/pong/game.js';
import { damagedAt, jsonLine, readVersioned, wholeNumber } from '#domain/stored.js';
import { escapeControls } from '#domain/words.js';
import { Scorekeeper } from './scorekeeper.js';

const VERSION = 1;

export const TEAM_NAMES = ['Team 1', 'Team 2'] as const;

export interface Scoresheet {
  /** As they were chosen, whereas those of `score` always let an overshoot win. */
  readonly game: PongGame;
  readonly names: readonly [string, string];
  readonly score: Scorekeeper;
}

export const isUnfinished = ({ score }: Scoresheet) => score.winner === undefined;

const Name = z.string().check(z.minLength(1), z.overwrite(escapeControls));

const Stored = z.object({
  rules: z.unknown(),
  cups: wholeNumber(0, LIMITS.cups),
  names: z.tuple([Name, Name]),
  turns: z.array(z.string()),
});

export function writeScoresheet({ game, names, score: { cups, turns } }: Scoresheet): string {
  const codes = turns.map(({ code }) => code);
  return jsonLine({ version: VERSION, rules: toRuleFile(game), cups, names, turns: codes });
}

/** Throws an InputError, whose message is a clause. */
export function readScoresheet(text: string): Scoresheet {
  const { rules, cups, names, turns } = readVersioned(text, VERSION, Stored);
  const game = ignoringErrors(() => readRules(rules));
  if (game?.kind !== 'pong') throw damagedAt('rules');
  const plays = turns.flatMap((turn) => game.plays.find(({ code }) => code === turn) ?? []);
  const score = new Scorekeeper(game, cups, plays);
  if (score.turns.length < turns.length) throw damagedAt('turns');
  return { game, names, score };
}
