// What is remembered from match to match: the last choices, and how far up each ladder you are.
import * as z from 'zod/mini';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { readVersioned } from '#domain/stored.js';
import { LADDER, rungOf } from './ladder.js';

const VERSION = 1;

const Choices = z.looseObject({
  /** A Thinker's id, "person", or "bots/" and a program's name. */
  opponent: z.string(),
  length: z.object({ kind: z.enum(['bestOf', 'firstTo', 'rounds']), count: z.uint32() }),
  names: z.tuple([z.string(), z.string()]),
});

/** By the Thinker's id, so that rungs can be added or moved without changing what was earned. */
const Ladder = z.record(z.string(), z.object({ wins: z.uint32(), losses: z.uint32() }));

const Stored = z.looseObject({
  choices: z.optional(Choices),
  /** The id of the game whose ladder was last played. */
  challenged: z.optional(z.string()),
  /** By the game's id. */
  ladders: z.record(z.string(), Ladder),
});

export type Choices = z.infer<typeof Choices>;
export type Profile = z.infer<typeof Stored>;

export const NEW_PROFILE: Profile = { ladders: {} };

export const readProfile = (text: string): Profile => readVersioned(text, VERSION, Stored);

export const writeProfile = (profile: Profile): string =>
  `${JSON.stringify({ version: VERSION, ...profile }, null, 2)}\n`;

// A game may well be called "constructor".
const ladderOf = ({ ladders }: Profile, id: string) =>
  Object.hasOwn(ladders, id) ? ladders[id] : {};

/** Your matches on each rung of one game's ladder. */
export function resultsOn(profile: Profile, gameId: string) {
  const ladder: Partial<z.infer<typeof Ladder>> = ladderOf(profile, gameId);
  return LADDER.map(({ thinker }) => ladder[thinker] ?? { wins: 0, losses: 0 });
}

/** Only a rung that was played out counts. After any other match the profile is the same one. */
export function withResult(profile: Profile, { setup, score }: MatchRecord): Profile {
  const [rung, winner] = [rungOf(setup), setup.length.winnerOf(score)];
  if (rung === undefined || winner === undefined) return profile;
  const { id } = setup.game;
  const { wins, losses } = resultsOn(profile, id)[rung];
  const result = winner === 1 ? { wins: wins + 1, losses } : { wins, losses: losses + 1 };
  const ladder = { ...ladderOf(profile, id), [LADDER[rung].thinker]: result };
  return { ...profile, challenged: id, ladders: { ...profile.ladders, [id]: ladder } };
}
