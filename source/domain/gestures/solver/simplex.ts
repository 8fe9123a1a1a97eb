import { seededRandom } from '#domain/random.js';
import type { Steps } from '#domain/steps.js';
import type { Payoffs } from '../game.js';
import { Tableau } from './exact.js';
import { lowestTerms, type Solution } from './proof.js';

/**
 * Solves any game in whole numbers alone, for when floating point is not precise enough: a game
 * can throw one gesture 10^60 times as often as another. The estimate only says where to start.
 *
 * A gesture is settled by an equilibrium that throws it or beats it. The sum of equilibria that
 * settle every gesture is strictly complementary. Each of them is a corner of the set of
 * equilibria, and a corner settles every gesture only when it is the whole set.
 */
export function* solveBySimplex(payoffs: Payoffs, estimate: readonly number[]): Steps<Solution> {
  const basis = new Basis(payoffs);
  const likeliest = [...payoffs.keys()].sort((a, b) => estimate[b] - estimate[a]);
  const spare = yield* basis.makeBasic(likeliest.filter((gesture) => estimate[gesture] > 0));

  const settled = new Set<number>();
  let weights = payoffs.map(() => 0n);
  let corners = 0;
  for (const target of [...spare, ...likeliest]) {
    if (settled.has(target)) continue;
    const corner = basis.corner(yield* basis.pivotToSettle(target));
    weights = weights.map((weight, gesture) => weight + corner.weights[gesture]);
    for (const gesture of corner.settles) settled.add(gesture);
    corners++;
  }
  return { weights, unique: corners === 1 };
}

/**
 * Each gesture has a weight and a loss against the weights. One of the two is basic: the tableau
 * gives it in terms of those that are not. At first the losses are basic.
 */
class Basis {
  private readonly tableau: Tableau;
  private readonly gestures: number[];
  private readonly weightIsBasic: boolean[];
  /** The index of an artificial column, which is added to keep the basic values from being negative. */
  private readonly artificial: number;

  constructor(payoffs: Payoffs) {
    this.gestures = [...payoffs.keys()];
    this.weightIsBasic = payoffs.map(() => false);
    this.artificial = payoffs.length;
    const losses = this.gestures.map((gesture) => payoffs.map((row) => row[gesture]));
    this.tableau = new Tableau([...losses, payoffs.map(() => 0)]);
  }

  /** Makes as many of these gestures' weights basic as can be, last first. Returns the rest. */
  *makeBasic(gestures: readonly number[]): Steps<number[]> {
    const waiting = () => gestures.filter((gesture) => !this.weightIsBasic[gesture]);
    for (const gesture of gestures.toReversed()) {
      if (this.weightIsBasic[gesture]) continue;
      const partner = waiting().findLast((other) => this.tableau.at(gesture, other) !== 0n);
      if (partner !== undefined) yield* this.pivot(gesture, partner);
    }
    return waiting();
  }

  /**
   * Pivots until some column has nothing negative and settles the target, and returns that column.
   * This is Dantzig's self-dual parametric simplex method: the target's column plus a multiple of
   * the artificial one is never negative, and that multiple only falls.
   * Ties go to the least index, so it cannot cycle.
   */
  *pivotToSettle(target: number): Steps<number> {
    const { tableau, gestures, artificial } = this;
    // Random entries avoid ties, with which games within games take 2^depth pivots.
    const random = seededRandom(target);
    for (const gesture of gestures) {
      tableau.set(gesture, artificial, tableau.denominator * (1n + random.bigBelow(1_000_000n)));
    }
    for (;;) {
      const value = (gesture: number) => tableau.at(gesture, target);
      const shift = (gesture: number) => tableau.at(gesture, artificial);
      const negative = gestures.filter((gesture) => value(gesture) < 0n);
      if (negative.length === 0) return target;
      const leaving = leastRatio(negative, value, shift);

      const fall = (gesture: number) => tableau.at(leaving, gesture);
      const falling = gestures.filter((gesture) => fall(gesture) > 0n);
      if (falling.length === 0) return leaving;
      const shifted = (gesture: number) =>
        value(gesture) * shift(leaving) - shift(gesture) * value(leaving);
      yield* this.pivot(leaving, leastRatio(falling, shifted, fall));
    }
  }

  /** The equilibrium made by raising this column's variable from 0, while the others stay there. */
  corner(column: number): { weights: bigint[]; settles: number[] } {
    const { tableau, gestures } = this;
    const values = gestures.map((row) =>
      row === column ? tableau.denominator : tableau.at(row, column),
    );
    const isWeight = (row: number) => this.weightIsBasic[row] !== (row === column);
    return {
      weights: lowestTerms(values.map((value, row) => (isWeight(row) ? value : 0n))),
      settles: gestures.filter((gesture) => values[gesture] > 0n),
    };
  }

  private *pivot(i: number, j: number): Steps<void> {
    const others = [...this.gestures, this.artificial].filter(
      (index) => index !== i && index !== j,
    );
    yield* this.tableau.pivot(i, j, others);
    for (const gesture of [i, j]) this.weightIsBasic[gesture] = !this.weightIsBasic[gesture];
  }
}

/** The first gesture with the least top/bottom. Every bottom is positive. */
function leastRatio(
  gestures: readonly number[],
  top: (gesture: number) => bigint,
  bottom: (gesture: number) => bigint,
): number {
  return gestures.reduce((best, next) =>
    top(next) * bottom(best) < top(best) * bottom(next) ? next : best,
  );
}
