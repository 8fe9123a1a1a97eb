// The referee between two equal sides. It knows the game and the length, and not who throws.
import { InputError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { isAllTies, payoffsOf, type GestureGame, type Payoffs } from './game.js';

/** Side 0 has the rows of the summary table: the Computer, or the first of two people. */
export type Side = 0 | 1;

export const SIDES = [0, 1] as const;

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** The gesture of each side. */
export type Throw = readonly [number, number];

/** When a match ends. A tie is a throw, but no round. */
export type Length =
  | { readonly rounds: number }
  /** In points. */
  | { readonly firstTo: number }
  | { readonly throws: number }
  /** The rounds that each side must win. */
  | { readonly race: readonly [number, number] };

/** What the throws so far add up to. Its size does not grow with the match. */
export class Score {
  /** `counts[a][b]` is how often side 0 threw a and side 1 threw b. */
  readonly counts: number[][];
  /** Rounds won, by side. */
  readonly wins: [number, number] = [0, 0];
  readonly points: [number, number] = [0, 0];
  ties = 0;
  private readonly payoffs: Payoffs;

  constructor(game: GestureGame) {
    this.payoffs = payoffsOf(game);
    this.counts = game.matrix.map((row) => row.map(() => 0));
  }

  add([a, b]: Throw): void {
    this.counts[a][b]++;
    const payoff = this.payoffs[a][b];
    if (payoff === 0) {
      this.ties++;
    } else {
      const winner = payoff > 0 ? 0 : 1;
      this.wins[winner]++;
      this.points[winner] += Math.abs(payoff);
    }
  }

  get rounds(): number {
    return this.wins[0] + this.wins[1];
  }

  get throws(): number {
    return this.rounds + this.ties;
  }
}

export class Match {
  readonly score: Score;
  /** Every throw in order, unless `keepsLog` is off. */
  readonly log: Throw[] = [];
  private readonly keepsLog: boolean;
  /** One array for each pair of gestures, so that a long log costs only a pointer a throw. */
  private readonly pairs = new Map<number, Throw>();

  constructor(
    readonly game: GestureGame,
    readonly length: Length,
    { keepsLog = true } = {},
  ) {
    const refusal = whyUnplayable(game);
    if (refusal) throw new InputError(refusal);
    this.score = new Score(game);
    this.keepsLog = keepsLog;
  }

  get over(): boolean {
    return isOver(this.length, this.score);
  }

  /** Ties end no round, so without a limit a log could grow for ever. */
  get atThrowLimit(): boolean {
    return this.log.length >= LIMITS.throws;
  }

  record(thrown: Throw): void {
    if (this.over) throw new Error('The match is over.');
    const [a, b] = thrown;
    checkGesture(this.game, a);
    checkGesture(this.game, b);
    this.score.add(thrown);
    if (!this.keepsLog) return;
    const key = a * LIMITS.gestures + b;
    const pair = this.pairs.get(key) ?? [a, b];
    this.pairs.set(key, pair);
    this.log.push(pair);
  }
}

export function checkGesture({ name, gestures }: GestureGame, gesture: number): void {
  if (Number.isInteger(gesture) && gesture >= 0 && gesture < gestures.length) return;
  throw new RangeError(`${name} has the gestures 0 to ${gestures.length - 1}, not ${gesture}.`);
}

/** Why no match of this game could ever end, if that is so. */
export function whyUnplayable(game: GestureGame): string | undefined {
  if (!isAllTies(game)) return undefined;
  return `${game.name} cannot be played: every throw is a tie, so no round could end.`;
}

/** How near a match is to its end, from 0 to 1. */
export function shareDone(length: Length, score: Score): number {
  if ('rounds' in length) return score.rounds / length.rounds;
  if ('throws' in length) return score.throws / length.throws;
  const { wins, points } = score;
  if ('race' in length) return Math.max(wins[0] / length.race[0], wins[1] / length.race[1]);
  return Math.min(1, Math.max(points[0], points[1]) / length.firstTo);
}

export const isOver = (length: Length, score: Score): boolean => shareDone(length, score) >= 1;

/** The side with more points, or in a race the one that got there. */
export function winnerOf(length: Length, { wins, points }: Score): Side | undefined {
  if ('race' in length) return SIDES.find((side) => wins[side] >= length.race[side]);
  return SIDES.find((side) => points[side] > points[otherSide(side)]);
}

/** The side that wins this throw, unless it is a tie. */
export function winnerOfThrow({ matrix }: GestureGame, [a, b]: Throw): Side | undefined {
  if (matrix[a][b] === 0) return undefined;
  return matrix[a][b] > 0 ? 0 : 1;
}
