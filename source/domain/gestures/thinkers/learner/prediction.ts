import type { Payoffs } from './payoffs.js';
import { argmax, clear, normalize, type Vector } from './vectors.js';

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

  /** The offset from `from` to `to` in the list of gestures, modulo its length. */
  step(from: number, to: number): number {
    return (to - from + this.size) % this.size;
  }
}

/** A distribution of one side's next throw. It is updated in place after every throw. */
export class Prediction {
  /** They add up to less than 1 when the evidence is thin, and to 0 when there is none. */
  readonly probabilities: Vector;
  /** Each gesture's expected payoff against that distribution. */
  readonly gains: Vector;
  likeliest = 0;
  bestResponse = 0;

  constructor(
    readonly name: string,
    private readonly payoffs: Payoffs,
  ) {
    this.probabilities = payoffs.vector();
    this.gains = payoffs.vector();
  }

  get confidence(): number {
    return this.probabilities[this.likeliest];
  }

  /** After this, add counts to `probabilities` and call `finalize`. */
  reset(): void {
    clear(this.probabilities);
  }

  /** Normalizes the counts. `smoothing` is added to their total, so few counts give low values. */
  finalize(smoothing = 0): void {
    normalize(this.probabilities, smoothing);
    this.payoffs.expectedGains(this.gains, this.probabilities);
    this.likeliest = argmax(this.probabilities);
    this.bestResponse = argmax(this.gains);
  }
}

/** Something that keeps predictions up to date. */
export interface Predictor {
  readonly predictions: readonly Prediction[];
  /** Called once a throw, when the history has it. */
  update(history: History): void;
}
