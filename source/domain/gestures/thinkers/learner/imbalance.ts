import { Guess, type Predictor } from './guess.js';
import { type History, SIDES } from './history.js';
import type { Payoffs } from './payoffs.js';

const DOUBT = 2;

/**
 * How far each gesture is ahead of a side's least thrown one. Shares hide a lead of 2 in 900, yet
 * that lead is what moves a player who evens out their throws, or who expects me to.
 */
export class Imbalance implements Predictor {
  readonly guesses: readonly Guess[];
  private readonly leads: number[][];

  constructor(payoffs: Payoffs) {
    this.guesses = SIDES.map((side) => new Guess(`imbalance: ${side}`, payoffs));
    this.leads = SIDES.map(() => payoffs.answer.map(() => 0));
  }

  update(history: History): void {
    SIDES.forEach((side, at) => {
      this.leads[at][history[side][0]]++;
      if (!this.leads[at].includes(0)) this.leads[at] = this.leads[at].map((lead) => lead - 1);
      this.guesses[at].odds.set(this.leads[at]);
      this.guesses[at].settle(DOUBT);
    });
  }
}
