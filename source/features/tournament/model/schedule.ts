// Who meets whom with which seed, and what is kept of each match.
import { playWithForfeits, type Forfeit } from '#domain/gestures/forfeits.js';
import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { Length } from '#domain/gestures/length.js';
import { Match } from '#domain/gestures/match.js';
import type { Player, PlayOptions } from '#domain/gestures/players.js';
import type { Side } from '#domain/gestures/score.js';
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

export interface Result {
  readonly fixture: Fixture;
  /** Side 0's points, less side 1's. */
  readonly net: number;
  /** The variance that the net would have if a coin decided every round. */
  readonly coinVariance: number;
  /** By side, how often each gesture was thrown. */
  readonly thrown: readonly [number[], number[]];
  /** If there are any, the match counts for nothing else. */
  readonly forfeits: readonly Forfeit[];
}

export const isOpponent = ({ players, opponents }: Tournament, player: number): boolean =>
  player >= players.length - opponents;

function pairsOf(tournament: Tournament): [number, number][] {
  const all = [...tournament.players.keys()];
  const meet = (a: number, b: number) =>
    tournament.opponents === 0 ? a < b : !isOpponent(tournament, a) && isOpponent(tournament, b);
  return all.flatMap((a) => all.filter((b) => meet(a, b)).map((b): [number, number] => [a, b]));
}

export const countFixtures = (tournament: Tournament): number =>
  pairsOf(tournament).length * tournament.matches;

/** Every pair meets once before any meets again, so a tournament cut short is still even. */
export function* fixturesOf(tournament: Tournament): Generator<Fixture, void> {
  const pairs = pairsOf(tournament);
  const random = seededRandom(tournament.seed);
  for (let number = 1; number <= tournament.matches; number++) {
    for (const pair of pairs) yield { number, pair, seed: random.below(LIMITS.seed + 1) };
  }
}

export async function playFixture(
  { game, throws }: Tournament,
  fixture: Fixture,
  create: (side: Side) => Player,
  options?: PlayOptions,
): Promise<Result> {
  const match = new Match(game, new Length({ throws }), { keepsLog: false });
  const forfeits = await playWithForfeits(match, create, options);
  const { counts, points } = match.score;
  const payoffs = payoffsOf(game);
  const [first, second] = [counts.map(() => 0), counts.map(() => 0)];
  let coinVariance = 0;
  counts.forEach((row, a) =>
    row.forEach((count, b) => {
      first[a] += count;
      second[b] += count;
      coinVariance += count * payoffs[a][b] ** 2;
    }),
  );
  return { fixture, net: points[0] - points[1], coinVariance, thrown: [first, second], forfeits };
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
