// Who meets whom, and with which seed.
import type { GestureGame } from '#domain/gestures/game.js';
import { LIMITS } from '#domain/limits.js';
import { seededRandom } from '#domain/random.js';

/** All that decides a tournament, apart from how its players throw. A player is an index. */
export interface Tournament {
  readonly game: GestureGame;
  /** No two alike. */
  readonly players: readonly string[];
  /** How many of the last players are there only to be played against. With none, all meet. */
  readonly opponents: number;
  readonly throws: number;
  /** For each pair. */
  readonly matches: number;
  readonly seed: number;
}

/** A match that is to be played. */
export interface Fixture {
  /** Which of this pair's matches it is, from 1. */
  readonly number: number;
  /** By side. */
  readonly pair: readonly [number, number];
  readonly seed: number;
}

/** One of several equal parts of a tournament. */
export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

export const isOpponent = ({ players, opponents }: Tournament, player: number): boolean =>
  player >= players.length - opponents;

export function doMeet(tournament: Tournament, a: number, b: number): boolean {
  return tournament.opponents === 0
    ? a !== b
    : isOpponent(tournament, a) !== isOpponent(tournament, b);
}

function pairsOf(tournament: Tournament): [number, number][] {
  const all = [...tournament.players.keys()];
  return all.flatMap((a) =>
    all.filter((b) => a < b && doMeet(tournament, a, b)).map((b): [number, number] => [a, b]),
  );
}

export const countFixtures = (tournament: Tournament): number =>
  pairsOf(tournament).length * tournament.matches;

/**
 * Every pair meets once before any meets again, so a tournament cut short is still even. Shards
 * take the matches in turn.
 */
export function* fixturesOf(
  tournament: Tournament,
  { index, count }: Shard = { index: 1, count: 1 },
): Generator<Fixture, void> {
  const pairs = pairsOf(tournament);
  const random = seededRandom(tournament.seed);
  for (let number = 1, dealt = 0; number <= tournament.matches; number++) {
    for (const pair of pairs) {
      const seed = random.below(LIMITS.seed + 1);
      if (dealt++ % count === index - 1) yield { number, pair, seed };
    }
  }
}

/** A name that is taken gets a number: "uniform", "uniform (2)". */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let free = name;
    for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
    taken.add(free);
  }
  return [...taken];
}
