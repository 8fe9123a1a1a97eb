import type { History } from './history.js';
import type { Payoffs } from './payoffs.js';
import { clear, highest, normalize, type Vector } from './vectors.js';

/** One opinion about a coming throw, theirs or mine. It is rewritten in place after every throw. */
export class Guess {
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

  /** Starts afresh: add votes to `odds`, then call `settle`. */
  reset(): void {
    clear(this.odds);
  }

  /** Turns votes into odds. `doubt` counts as that many votes for nothing. */
  settle(doubt = 0): void {
    normalize(this.odds, doubt);
    this.payoffs.weigh(this.gains, this.odds);
    this.likeliest = highest(this.odds);
    this.bestReply = highest(this.gains);
  }
}

/** Something that keeps guesses up to date. */
export interface Predictor {
  readonly guesses: readonly Guess[];
  /** Called once a throw, when the history has it. */
  update(history: History): void;
}
