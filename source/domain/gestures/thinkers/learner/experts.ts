import type { Guess } from './guess.js';
import type { Payoffs } from './payoffs.js';

const LEVELS = 3;

/**
 * Six experts for each guess, each of whom picks a gesture. Two take the guess at its word: one
 * beats its likeliest gesture, one makes the best reply. The others second-guess them, answering
 * those picks and then the answers, as Iocaine Powder does.
 */
export class Experts {
  /** An expert with nothing to go on passes, by picking one past the last gesture. */
  readonly picks: Uint16Array;

  constructor(
    private readonly guesses: readonly Guess[],
    private readonly payoffs: Payoffs,
  ) {
    this.picks = new Uint16Array(2 * LEVELS * guesses.length).fill(payoffs.size);
  }

  pick(): void {
    const { answer, size } = this.payoffs;
    let expert = 0;
    for (const { likeliest, bestReply, confidence } of this.guesses) {
      const isBlank = confidence === 0;
      for (let level = 0, one = answer[likeliest], other = bestReply; level < LEVELS; level++) {
        this.picks[expert++] = isBlank ? size : one;
        this.picks[expert++] = isBlank ? size : other;
        one = answer[one];
        other = answer[other];
      }
    }
  }
}
