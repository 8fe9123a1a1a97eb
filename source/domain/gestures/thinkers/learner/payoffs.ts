import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { argmax, clear, type Vector } from './vectors.js';

/** All that the learner knows of a game: its payoffs, scaled so that the largest is 1. */
export class Payoffs {
  readonly size: number;
  readonly smallestWin: number;
  /** `against[b][a]` is what a wins against b. */
  readonly against: readonly Vector[];
  /** For each gesture, the first that does best against it. */
  readonly bestResponse: readonly number[];
  /** Each vector of `against`, delta-encoded: where its value changes, and by how much. */
  private readonly deltas: readonly (readonly { at: number; by: number }[])[];

  constructor(game: GestureGame) {
    const points = payoffsOf(game);
    const wins = points.flat().filter((cell) => cell > 0);
    const largest = wins.reduce((most, win) => Math.max(most, win), 1);
    this.size = points.length;
    this.smallestWin = wins.reduce((least, win) => Math.min(least, win), largest) / largest;
    this.against = points.map((_, b) => Float64Array.from(points, (row) => row[b] / largest));
    this.bestResponse = this.against.map(argmax);
    this.deltas = this.against.map((gains) =>
      [...gains]
        .map((gain, at) => ({ at, by: gain - (at > 0 ? gains[at - 1] : 0) }))
        .filter(({ by }) => by !== 0),
    );
  }

  vector(): Vector {
    return new Float64Array(this.size);
  }

  /**
   * Fills `gains` with each gesture's expected payoff against `mix`. It adds up deltas and then
   * takes prefix sums, as a large table is mostly long runs: a cycle has four in a row of it.
   */
  expectedGains(gains: Vector, mix: Vector): void {
    clear(gains);
    for (let gesture = 0; gesture < mix.length; gesture++) {
      const share = mix[gesture];
      if (share !== 0) for (const { at, by } of this.deltas[gesture]) gains[at] += by * share;
    }
    for (let at = 1; at < gains.length; at++) gains[at] += gains[at - 1];
  }
}
