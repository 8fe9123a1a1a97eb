import type { Random } from '../../../random.js';
import type { GestureGame } from '../../game.js';
import type { Thinker } from '../thinker.js';

const MEMORY = 0.95;

/** Throws what would have done best against the recent throws. */
export class Learner implements Thinker {
  private readonly scores: number[];

  constructor(
    private readonly game: GestureGame,
    private readonly random: Random,
  ) {
    this.scores = game.gestures.map(() => 0);
  }

  choose(): number {
    const weights = this.scores.map(Math.exp);
    let ticket = this.random.fraction() * weights.reduce((sum, weight) => sum + weight);
    return Math.max(
      0,
      weights.findIndex((weight) => (ticket -= weight) < 0),
    );
  }

  observe(_mine: number, theirs: number): void {
    this.game.matrix.forEach((row, gesture) => {
      this.scores[gesture] = MEMORY * this.scores[gesture] + row[theirs];
    });
  }
}
