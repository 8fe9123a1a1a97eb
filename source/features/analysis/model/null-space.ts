import type { OutcomeChange } from '#domain/gestures/changes.js';
import type { Payoffs } from '#domain/gestures/game.js';
import { factorize, meanWin } from '#domain/gestures/solver/estimate.js';
import type { Steps } from '#domain/steps.js';
import { sum } from '#domain/sum.js';

/** ε, in mean wins. Smaller projects more exactly, but loses more to rounding. */
const EPSILON = 1e-3;
/** A weight below this, where the mean is 1, cannot be told from 0. */
const MIN_WEIGHT = 1e-3;
/** An expected payoff below this many ε counts as 0. */
const RESIDUAL_TOLERANCE = 1e-3;

/**
 * The null space of the payoff matrix, in floating point, as outcomes change. A game is balanced
 * when that holds a vector of positive weights.
 *
 * For payoffs A, the matrix ε(A + εI)⁻¹ always exists, and approximates the projection onto it.
 * Changing a pair is a rank-2 update of A, so by the Woodbury identity a change takes a few
 * multiplications to evaluate, and one pass over the matrix to apply.
 */
export class NullSpace {
  /** Positive weights with a mean of 1, which the search tries to bring into the null space. */
  private target: number[];

  private constructor(
    /** The payoffs before any change. */
    private readonly original: Payoffs,
    private readonly epsilon: number,
    private readonly payoffs: number[][],
    /** The columns of the projection. */
    private readonly columns: number[][],
  ) {
    this.target = original.map(() => 1);
  }

  static *of(original: Payoffs, changes: readonly OutcomeChange[]): Steps<NullSpace> {
    const epsilon = EPSILON * meanWin(original);
    const payoffs = original.map((row) => [...row]);
    for (const change of changes) setPayoff(payoffs, change);
    const solve = yield* factorize(payoffs.map((row, i) => new Float64Array(row).with(i, epsilon)));
    const columns = [];
    for (const i of payoffs.keys()) {
      columns.push(Array.from(solve(new Float64Array(payoffs.length).with(i, epsilon))));
      if (i % 16 === 0) yield;
    }
    return new NullSpace(original, epsilon, payoffs, columns);
  }

  copy(): NullSpace {
    const copied = (rows: number[][]) => rows.map((row) => row.slice());
    return new NullSpace(this.original, this.epsilon, copied(this.payoffs), copied(this.columns));
  }

  apply(change: OutcomeChange): void {
    const first = this.columns[change.gesture].slice();
    const second = this.columns[change.against].slice();
    for (const column of this.columns) {
      const { p, q } = this.effectOf(change, column, first, second);
      for (let i = 0; i < column.length; i++) column[i] += p * first[i] + q * second[i];
    }
    setPayoff(this.payoffs, change);
  }

  /** The smallest probability in a mix that shows the game to be balanced, or 0 if none is found. */
  minProbability(): number {
    let weights = this.target;
    // Each projection leaves about ε of what it should remove.
    for (let times = 0; times < 4; times++) {
      weights = this.project(weights);
      if (weights.some((weight) => weight < MIN_WEIGHT)) return 0;
    }
    const limit = RESIDUAL_TOLERANCE * this.epsilon;
    if (!multiply(this.payoffs, weights).every((payoff) => Math.abs(payoff) < limit)) return 0;
    return Math.min(...weights) / sum(weights);
  }

  /** Moves the target to the nearest weights, with none below `evenness` times the largest. */
  retarget(evenness: number): void {
    const weights = this.project(this.target);
    const floor = evenness * Math.max(...weights);
    if (floor < MIN_WEIGHT) return;
    const raised = weights.map((weight) => Math.max(weight, floor));
    const mean = sum(raised) / raised.length;
    this.target = raised.map((weight) => weight / mean);
  }

  /**
   * Of the changes to pairs that are still unchanged, one that balances the game, or else the one
   * that brings the null space closest to the target.
   */
  bestOf(changes: readonly OutcomeChange[]): OutcomeChange | undefined {
    const weights = this.project(this.target);
    const overlap = multiply(this.columns, this.target);
    let best: OutcomeChange | undefined;
    let bestGain = -Infinity;
    for (const change of changes) {
      const { gesture, against } = change;
      if (this.payoffs[gesture][against] !== this.original[gesture][against]) continue;
      const first = this.columns[gesture];
      const second = this.columns[against];
      const { p, q } = this.effectOf(change, weights, first, second);
      let i = 0;
      while (i < weights.length && weights[i] + p * first[i] + q * second[i] > MIN_WEIGHT) i++;
      const bonus = i === weights.length ? weights.length : 0;
      const gain = p * overlap[gesture] + q * overlap[against] + bonus;
      if (gain > bestGain) [best, bestGain] = [change, gain];
    }
    return best;
  }

  private project(weights: number[]): number[] {
    const result = weights.slice().fill(0);
    for (let j = 0; j < weights.length; j++) {
      const column = this.columns[j];
      for (let i = 0; i < result.length; i++) result[i] += column[i] * weights[j];
    }
    return result;
  }

  /** After the change, a projected vector x gains these multiples of the pair's two columns. */
  private effectOf(
    { gesture: i, against: j, outcome }: OutcomeChange,
    x: number[],
    first: number[],
    second: number[],
  ) {
    const delta = (outcome - this.payoffs[i][j]) / this.epsilon;
    const a = 1 - delta * second[i];
    const b = delta * first[i];
    const c = delta * second[j];
    const d = 1 + delta * first[j];
    const scale = delta / (a * d + b * c);
    return { p: -scale * (a * x[j] + c * x[i]), q: scale * (d * x[i] - b * x[j]) };
  }
}

/** A matrix times a vector. Not by `dot`, which V8 slows by half once it has met plain arrays too. */
const multiply = (rows: number[][], vector: number[]) =>
  rows.map((row) => row.reduce((total, value, i) => total + value * vector[i], 0));

function setPayoff(payoffs: number[][], { gesture, against, outcome }: OutcomeChange): void {
  payoffs[gesture][against] = outcome;
  payoffs[against][gesture] = -outcome;
}
