import { finish, memoize, type Steps } from '#domain/steps.js';
import { payoffsOf, type GestureGame } from '../game.js';
import { findEquilibrium, rowSums, sharesOf, type Equilibrium } from './equilibrium.js';
import { lowestTerms, scoreAgainst } from './proof.js';

/** Best play, and what it says about a game. Gestures are indices. */
export interface Analysis extends Equilibrium {
  /** Exact and in lowest terms: "1/9", "0", "1". */
  readonly probabilities: readonly string[];
  /** The probabilities in floating point, for drawing. */
  readonly shares: readonly number[];
  /** Every gesture wins as many points as it loses. */
  readonly fair: boolean;
  /** Every gesture is worth throwing. */
  readonly balanced: boolean;
  /** The gestures that no equilibrium throws. Each of them loses to best play. */
  readonly neverThrow: readonly number[];
  /** Each gesture's exact mean points a throw against best play: "0" if it is worth throwing. */
  readonly earnings: readonly string[];
  /** For a gesture that is never worth throwing, another that weakly dominates it, if any does. */
  readonly outclassedBy: readonly (number | undefined)[];
  /** The best replies to uniform play, and their exact net points a throw: "0" in a fair game. */
  readonly againstUniform: { readonly replies: readonly number[]; readonly gain: string };
  /** How many three-gesture cycles there are. `cyclesIn` lists them. */
  readonly cycles: number;
}

export const analyse = memoize(function* (game: GestureGame): Steps<Analysis> {
  const equilibrium = yield* findEquilibrium(game);
  const { weights, total } = equilibrium;
  const payoffs = payoffsOf(game);
  const gestures = [...weights.keys()];
  const neverThrow = gestures.filter((gesture) => weights[gesture] === 0n);
  const nets = rowSums(payoffs);
  const best = Math.max(...nets);
  // If several outclass a gesture, one that is worth throwing makes the best example.
  const strongestFirst = gestures.toSorted(
    (a, b) => Number(weights[b] > 0n) - Number(weights[a] > 0n) || nets[b] - nets[a],
  );

  const probabilities: string[] = [];
  const earnings: string[] = [];
  const outclassedBy: (number | undefined)[] = [];
  for (const [gesture, row] of payoffs.entries()) {
    const isThrown = weights[gesture] > 0n;
    const dominates = (other: number) =>
      other !== gesture && payoffs[other].every((payoff, against) => payoff >= row[against]);
    probabilities.push(fractionText(weights[gesture], total));
    earnings.push(isThrown ? '0' : `-${fractionText(-scoreAgainst(weights, row), total)}`);
    outclassedBy.push(isThrown ? undefined : strongestFirst.find(dominates));
    if (gesture % 32 === 31) yield;
  }
  return {
    ...equilibrium,
    probabilities,
    shares: sharesOf(equilibrium),
    fair: best === 0,
    balanced: neverThrow.length === 0,
    neverThrow,
    earnings,
    outclassedBy,
    againstUniform: {
      replies: gestures.filter((gesture) => nets[gesture] === best),
      gain: fractionText(BigInt(best), BigInt(gestures.length)),
    },
    cycles: yield* countCycles(game.matrix),
  };
});

export function analysisOf(game: GestureGame): Analysis {
  return finish(analyse(game));
}

/** "1/3", "0" or "1" */
function fractionText(part: bigint, whole: bigint): string {
  const [numerator, denominator] = lowestTerms([part, whole]);
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

type Matrix = GestureGame['matrix'];

/** Each gesture beats the next, and the last beats the first. */
export type Cycle = readonly [number, number, number];

/** Every three-gesture cycle once, starting at its earliest gesture. */
export function* cyclesIn(matrix: Matrix): Generator<Cycle, void> {
  for (const first of matrix.keys()) {
    const { beaten, beating } = laterOpponents(matrix, first);
    for (const second of beaten) {
      for (const third of beating) if (matrix[second][third] > 0) yield [first, second, third];
    }
  }
}

/** Faster than listing them: a game of 255 gestures can hold 690,880. */
function* countCycles(matrix: Matrix): Steps<number> {
  let count = 0;
  for (const first of matrix.keys()) {
    const { beaten, beating } = laterOpponents(matrix, first);
    for (const second of beaten) count += winsAgainst(matrix[second], beating);
    if (first % 16 === 0) yield;
  }
  return count;
}

function winsAgainst(row: Matrix[number], opponents: readonly number[]): number {
  return opponents.reduce((wins, opponent) => wins + ((row[opponent] + 1) >> 1), 0);
}

function laterOpponents(matrix: Matrix, gesture: number) {
  const later = [...matrix.keys()].slice(gesture + 1);
  return {
    beaten: later.filter((other) => matrix[gesture][other] > 0),
    beating: later.filter((other) => matrix[gesture][other] < 0),
  };
}
