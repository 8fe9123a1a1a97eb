import type { Payoffs } from './payoffs.js';
import { clear, highest, normalize, type Vector } from './vectors.js';

export const BOTH = ['theirs', 'mine'] as const;
export type Whose = (typeof BOTH)[number];

/** How many throws back the learner can look. */
export const HISTORY_LENGTH = 1024;

/** The recent throws, newest first: `theirs[0]` is their last gesture. */
export class History {
  readonly theirs = new Uint16Array(HISTORY_LENGTH);
  readonly mine = new Uint16Array(HISTORY_LENGTH);
  /** Both gestures of a throw as one number. */
  readonly both = new Uint16Array(HISTORY_LENGTH);
  throws = 0;

  constructor(private readonly size: number) {}

  add(mine: number, theirs: number): void {
    this.theirs.copyWithin(1, 0)[0] = theirs;
    this.mine.copyWithin(1, 0)[0] = mine;
    this.both.copyWithin(1, 0)[0] = mine * this.size + theirs;
    this.throws++;
  }

  /** How many places on `to` is from `from` in the list of gestures, wrapping round. */
  step(from: number, to: number): number {
    return (to - from + this.size) % this.size;
  }
}

/** Odds for the next throw of one side. They are rewritten in place after every throw. */
export class Prediction {
  /** They add up to less than 1 when the evidence is thin, and to 0 when there is none. */
  readonly odds: Vector;
  /** What each gesture would win against those odds. */
  readonly gains: Vector;
  likeliest = 0;
  bestReply = 0;

  constructor(
    readonly name: string,
    private readonly payoffs: Payoffs,
  ) {
    this.odds = payoffs.vector();
    this.gains = payoffs.vector();
  }

  get confidence(): number {
    return this.odds[this.likeliest];
  }

  /** Starts afresh: add counts to `odds`, then call `settle`. */
  reset(): void {
    clear(this.odds);
  }

  /** Turns counts into odds. `smoothing` is added to their total, so small counts give low odds. */
  settle(smoothing = 0): void {
    normalize(this.odds, smoothing);
    this.payoffs.weigh(this.gains, this.odds);
    this.likeliest = highest(this.odds);
    this.bestReply = highest(this.gains);
  }
}

/** Something that keeps predictions up to date. */
export interface Predictor {
  readonly predictions: readonly Prediction[];
  /** Called once a throw, when the history has it. */
  update(history: History): void;
}
