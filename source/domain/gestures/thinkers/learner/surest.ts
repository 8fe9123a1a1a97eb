import type { Counter } from './counter.js';
import { Guess, type Predictor } from './guess.js';
import { SIDES } from './history.js';
import type { Payoffs } from './payoffs.js';

/** Of several counters, repeats the one that is surest just now. Update it after them. */
export class Surest implements Predictor {
  readonly guesses: readonly Guess[];
  private readonly rivals: readonly (readonly Guess[])[];

  constructor(name: string, counters: readonly Counter[], payoffs: Payoffs) {
    this.guesses = SIDES.map((side) => new Guess(`surest of ${name}: ${side}`, payoffs));
    this.rivals = SIDES.map((side) => counters.map((counter) => counter.unfaded(side)));
  }

  update(): void {
    this.guesses.forEach((guess, side) => {
      const surest = this.rivals[side].reduce((one, other) =>
        other.confidence > one.confidence ? other : one,
      );
      guess.odds.set(surest.odds);
      guess.settle();
    });
  }
}
