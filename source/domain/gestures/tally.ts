import type { GestureGame, Throw } from './game.js';

/** What the throws so far add up to. Its size does not grow with the match. */
export class Tally {
  /** `counts[computer][friend]` is how often that pair was thrown. */
  readonly counts: number[][];
  computerWins = 0;
  friendWins = 0;
  ties = 0;

  constructor(private readonly game: GestureGame) {
    this.counts = game.matrix.map((row) => row.map(() => 0));
  }

  add({ computer, friend }: Throw): void {
    this.counts[computer][friend]++;
    const outcome = this.game.matrix[computer][friend];
    if (outcome > 0) this.computerWins++;
    else if (outcome < 0) this.friendWins++;
    else this.ties++;
  }

  get rounds(): number {
    return this.computerWins + this.friendWins;
  }

  get throws(): number {
    return this.rounds + this.ties;
  }
}
