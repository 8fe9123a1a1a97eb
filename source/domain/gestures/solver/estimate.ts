import type { Steps } from '#domain/steps.js';
import { dot } from '#domain/sum.js';
import type { Payoffs } from '../game.js';

/** A gesture is settled once its weight and its loss are this many times apart. */
const SETTLED = 1e6;
/** Below this mean of weight × loss, rounding errors are larger than the progress. */
const SMALLEST_GAP = 1e-20;
const MOST_ITERATIONS = 40;
/** How much of the way to the boundary a step goes. */
const STEP_LENGTH = 0.99;
const COLUMNS_PER_STEP = 32;

/** Each gesture's weight, and what it loses against those weights; or a change to both. */
interface Iterate {
  readonly weight: Float64Array;
  readonly loss: Float64Array;
}

/**
 * An equilibrium's weights in floating point, with exactly 0 for the gestures that seem to be in
 * none. This is a guess, which the caller must check.
 *
 * An equilibrium solves `payoffs × weight + loss = 0` with neither negative. That is a homogeneous
 * self-dual linear program, and Mehrotra's interior-point method follows its central path, which
 * ends at a strictly complementary solution however degenerate the game is. A simplex library
 * such as YALPS is about as quick but does not serve: it ends at a corner, which in a degenerate
 * game leaves out most of the gestures worth throwing.
 */
export function* estimateWeights(payoffs: Payoffs): Steps<number[]> {
  // In units of the mean win, weights and losses are of a like size.
  const unit = meanWin(payoffs);
  const rows = payoffs.map((row) => new Float64Array(row).map((payoff) => payoff / unit));
  const ones = new Float64Array(rows.length).fill(1);
  let point: Iterate = { weight: ones, loss: ones };
  for (let iteration = 0; iteration < MOST_ITERATIONS && !isSettled(point); iteration++) {
    const next = yield* predictAndCorrect(rows, point);
    const gap = gapOf(next);
    if (!Number.isFinite(gap) || gap < SMALLEST_GAP) break;
    point = next;
  }
  // An unsettled gesture is kept: it is more often thrown very rarely than beaten very narrowly.
  return Array.from(point.weight, (weight, i) => (weight * SETTLED > point.loss[i] ? weight : 0));
}

/** The points that a win is worth on average; 1 if there are no wins. */
export function meanWin(payoffs: Payoffs): number {
  let [points, wins] = [0, 0];
  for (const row of payoffs) {
    for (const payoff of row) {
      points += Math.max(payoff, 0);
      wins += Number(payoff > 0);
    }
  }
  return wins > 0 ? points / wins : 1;
}

function* predictAndCorrect(rows: readonly Float64Array[], point: Iterate): Steps<Iterate> {
  const { weight, loss } = point;
  const residual = loss.map((value, i) => value + dot(rows[i], weight));
  const solve = yield* factorize(
    rows.map((row, i) => {
      const equation = row.slice();
      equation[i] = -loss[i] / weight[i];
      return equation;
    }),
  );
  /** Newton's direction to these products of weight and loss, less a share of the residual. */
  const towards = (product: (i: number) => number, share: number): Iterate => {
    const pull = loss.map((value, i) => product(i) / weight[i] - value);
    const change = solve(pull.map((value, i) => -value - share * residual[i]));
    return {
      weight: change,
      loss: pull.map((value, i) => value - (loss[i] / weight[i]) * change[i]),
    };
  };

  const gap = gapOf(point);
  const predictor = towards(() => 0, 1);
  const left = gapOf(advance(point, predictor)) / gap;
  const centring = left * left * left;
  const corrector = towards(
    (i) => centring * gap - predictor.weight[i] * predictor.loss[i],
    1 - centring,
  );
  return advance(point, corrector);
}

/** The whole change, or as much of it as keeps everything positive. */
function advance(point: Iterate, change: Iterate): Iterate {
  const room = (values: Float64Array, changes: Float64Array) =>
    changes.reduce((most, by, i) => (by < 0 ? Math.min(most, values[i] / -by) : most), Infinity);
  const length = Math.min(
    1,
    STEP_LENGTH * room(point.weight, change.weight),
    STEP_LENGTH * room(point.loss, change.loss),
  );
  return {
    weight: point.weight.map((value, i) => value + length * change.weight[i]),
    loss: point.loss.map((value, i) => value + length * change.loss[i]),
  };
}

function gapOf({ weight, loss }: Iterate): number {
  return dot(weight, loss) / weight.length;
}

function isSettled({ weight, loss }: Iterate): boolean {
  return weight.every((value, i) => value > SETTLED * loss[i] || loss[i] > SETTLED * value);
}

/**
 * Gaussian elimination with partial pivoting, in floating point. It overwrites the rows with their
 * LU factors, and returns a function that solves the system for any right-hand side.
 */
export function* factorize(rows: Float64Array[]): Steps<(right: Float64Array) => Float64Array> {
  const order = rows.map((_, row) => row);
  for (let column = 0; column < rows.length; column++) {
    const best = largestBelow(rows, column);
    [rows[column], rows[best]] = [rows[best], rows[column]];
    [order[column], order[best]] = [order[best], order[column]];
    eliminateBelow(rows, column);
    if (column % COLUMNS_PER_STEP === 0) yield;
  }
  return (right) => {
    const x = new Float64Array(rows.length);
    for (let i = 0; i < x.length; i++) x[i] = right[order[i]] - dot(rows[i], x, 0, i);
    for (let i = x.length - 1; i >= 0; i--) x[i] = (x[i] - dot(rows[i], x, i + 1)) / rows[i][i];
    return x;
  };
}

function largestBelow(rows: Float64Array[], column: number): number {
  let best = column;
  for (let row = column + 1; row < rows.length; row++) {
    if (Math.abs(rows[row][column]) > Math.abs(rows[best][column])) best = row;
  }
  return best;
}

function eliminateBelow(rows: Float64Array[], column: number): void {
  const pivot = rows[column];
  for (let below = column + 1; below < rows.length; below++) {
    const row = rows[below];
    const factor = (row[column] /= pivot[column]);
    if (factor !== 0) subtract(row, factor, pivot, column + 1);
  }
}

function subtract(row: Float64Array, factor: number, other: Float64Array, from: number): void {
  for (let i = from; i < row.length; i++) row[i] -= factor * other[i];
}
