// What is remembered from match to match: the last choices, and how far up each ladder you are.
import * as z from 'zod/mini';
import type { MatchRecord, Setup } from '#domain/gestures/setup.js';
import { readVersioned } from '#domain/stored.js';
import { challengerIn, isDaily } from './daily.js';
import { LADDER, rungOf } from './ladder.js';

const VERSION = 1;

const Choices = z.looseObject({
  /** A Thinker's id, "person", or "bots/" and a program's name. */
  opponent: z.string(),
  length: z.object({ kind: z.enum(['bestOf', 'firstTo', 'rounds']), count: z.uint32() }),
  names: z.tuple([z.string(), z.string()]),
});

const Results = z.object({ wins: z.uint32(), losses: z.uint32() });

/** By the Thinker's id, so that rungs can be added or moved without changing what was earned. */
const Ladder = z.record(z.string(), Results);

const Stored = z.looseObject({
  choices: z.optional(Choices),
  /** The id of the game whose ladder was last played. */
  challenged: z.optional(z.string()),
  /** By the game's id. */
  ladders: z.record(z.string(), Ladder),
  /** Against the opponent of the latest day that was played, by the game's id. */
  daily: z.optional(z.object({ seed: z.uint32(), games: z.record(z.string(), Results) })),
});

export type Choices = z.infer<typeof Choices>;
export type Results = z.infer<typeof Results>;
export type Profile = z.infer<typeof Stored>;

export const NEW_PROFILE: Profile = { ladders: {} };

export const readProfile = (text: string): Profile => readVersioned(text, VERSION, Stored);

export const writeProfile = (profile: Profile): string =>
  `${JSON.stringify({ version: VERSION, ...profile }, null, 2)}\n`;

const NO_RESULTS: Results = { wins: 0, losses: 0 };

// A game may well be called "constructor".
const entryOf = <Value>(record: Record<string, Value>, id: string) =>
  Object.hasOwn(record, id) ? record[id] : undefined;

/** Your matches on each rung of one game's ladder. */
export function resultsOn({ ladders }: Profile, gameId: string): Results[] {
  return LADDER.map(({ thinker }) => entryOf(ladders, gameId)?.[thinker] ?? NO_RESULTS);
}

const gamesOfDay = ({ daily }: Profile, seed: number) => (daily?.seed === seed ? daily.games : {});

export function dailyResults(profile: Profile, gameId: string, seed: number): Results {
  return entryOf(gamesOfDay(profile, seed), gameId) ?? NO_RESULTS;
}

/** Your matches against the opponent of this match of the challenge. */
export function resultsAgainst(profile: Profile, setup: Setup): Results {
  const rung = rungOf(setup);
  return rung === undefined
    ? dailyResults(profile, setup.game.id, setup.seed)
    : resultsOn(profile, setup.game.id)[rung];
}

/** Only a challenge that was played out counts. After any other match the profile is the same one. */
export function withResult(profile: Profile, { setup, score }: MatchRecord): Profile {
  const { game, seed, length, computerId } = setup;
  const winner = length.winnerOf(score);
  if (!challengerIn(setup) || winner === undefined) return profile;
  const { wins, losses } = resultsAgainst(profile, setup);
  const results = winner === 1 ? { wins: wins + 1, losses } : { wins, losses: losses + 1 };
  const challenged = { ...profile, challenged: game.id };
  if (!isDaily(setup)) {
    const ladder = { ...entryOf(profile.ladders, game.id), [computerId]: results };
    return { ...challenged, ladders: { ...profile.ladders, [game.id]: ladder } };
  }
  // An earlier day's match, played again from History, must not displace today's results.
  if (seed < (profile.daily?.seed ?? 0)) return profile;
  return {
    ...challenged,
    daily: { seed, games: { ...gamesOfDay(profile, seed), [game.id]: results } },
  };
}
