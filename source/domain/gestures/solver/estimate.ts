import { dot, factorize } from './linear-system.js';
import type { Matrix } from './matrix.js';
import type { Steps } from './steps.js';

/** A gesture is settled once its weight and its loss are this many times apart. */
const SETTLED = 1e6;
/** Below this mean of weight × loss, rounding errors drown what is left to learn. */
const SMALLEST_GAP = 1e-20;
const MOST_ITERATIONS = 40;
/** How much of the way to the boundary a step goes. */
const CAUTION = 0.99;

/** Each gesture's weight, and what it loses against those weights; or a change to both. */
interface Point {
  readonly weight: Float64Array;
  readonly loss: Float64Array;
}

/**
 * An equilibrium's weights in floating point, with exactly 0 for the gestures that seem to be in
 * none. It is only a guess: nothing is believed until it has been proved.
 *
 * An equilibrium solves `matrix × weight + loss = 0` with neither negative. That is a homogeneous
 * self-dual linear program, and Mehrotra's interior-point method follows its central path, which
 * ends at a strictly complementary solution however degenerate the game is. A simplex library
 * such as YALPS is about as quick but does not serve: it ends at a corner, which in a degenerate
 * game leaves out most of the gestures worth throwing.
 */
export function* estimating(matrix: Matrix): Steps<number[]> {
  const rows = matrix.map((row) => new Float64Array(row));
  const ones = new Float64Array(rows.length).fill(1);
  let point: Point = { weight: ones, loss: ones };
  for (let iteration = 0; iteration < MOST_ITERATIONS && !isSettled(point); iteration++) {
    const next = yield* improving(rows, point);
    const gap = gapOf(next);
    if (!Number.isFinite(gap) || gap < SMALLEST_GAP) break;
    point = next;
  }
  // A gesture still in doubt is more often a very rare throw than a very narrow loser.
  return Array.from(point.weight, (weight, i) => (weight * SETTLED > point.loss[i] ? weight : 0));
}

/** One predictor-corrector step. */
function* improving(rows: readonly Float64Array[], point: Point): Steps<Point> {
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
  const towards = (product: (i: number) => number, share: number): Point => {
    const pull = loss.map((value, i) => product(i) / weight[i] - value);
    const change = solve(pull.map((value, i) => -value - share * residual[i]));
    return {
      weight: change,
      loss: pull.map((value, i) => value - (loss[i] / weight[i]) * change[i]),
    };
  };

  const gap = gapOf(point);
  const predictor = towards(() => 0, 1);
  const left = gapOf(moved(point, predictor)) / gap;
  const centring = left * left * left;
  const corrector = towards(
    (i) => centring * gap - predictor.weight[i] * predictor.loss[i],
    1 - centring,
  );
  return moved(point, corrector);
}

/** The whole change, or as much of it as keeps everything positive. */
function moved(point: Point, change: Point): Point {
  const room = (values: Float64Array, changes: Float64Array) =>
    changes.reduce((most, by, i) => (by < 0 ? Math.min(most, values[i] / -by) : most), Infinity);
  const length = Math.min(
    1,
    CAUTION * room(point.weight, change.weight),
    CAUTION * room(point.loss, change.loss),
  );
  return {
    weight: point.weight.map((value, i) => value + length * change.weight[i]),
    loss: point.loss.map((value, i) => value + length * change.loss[i]),
  };
}

function gapOf({ weight, loss }: Point): number {
  return dot(weight, loss) / weight.length;
}

function isSettled({ weight, loss }: Point): boolean {
  return weight.every((value, i) => value > SETTLED * loss[i] || loss[i] > SETTLED * value);
}
