// The two sides of a match, their throws, and what those add up to.
import { payoffsOf, type GestureGame, type Payoffs } from './game.js';

/** Side 0 has the rows of the summary table: the Computer, or the first of two people. */
export type Side = 0 | 1;

export const SIDES = [0, 1] as const;

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** The gesture of each side. */
export type Throw = readonly [number, number];

/** The side that wins this throw, unless it is a tie. */
export function winnerOfThrow({ matrix }: GestureGame, [a, b]: Throw): Side | undefined {
  if (matrix[a][b] === 0) return undefined;
  return matrix[a][b] > 0 ? 0 : 1;
}

/** What the throws so far add up to. Its size does not grow with the match. */
export class Score {
  /** `counts[a][b]` is how often side 0 threw a and side 1 threw b. */
  readonly counts: number[][];
  /** Rounds won, by side. */
  readonly wins: [number, number] = [0, 0];
  readonly points: [number, number] = [0, 0];
  ties = 0;
  private readonly payoffs: Payoffs;

  constructor(private readonly game: GestureGame) {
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

  /** One that stays as it is while the match goes on. */
  copy(): Score {
    return Object.assign(
      new Score(this.game),
      structuredClone({
        counts: this.counts,
        wins: this.wins,
        points: this.points,
        ties: this.ties,
      }),
    );
  }

  get rounds(): number {
    return this.wins[0] + this.wins[1];
  }

  get throws(): number {
    return this.rounds + this.ties;
  }
}
