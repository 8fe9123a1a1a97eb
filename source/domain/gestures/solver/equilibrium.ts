import type { GestureGame, Payoffs } from '../game.js';
import { estimateWeights } from './estimate.js';
import { solveFromEstimate } from './exact.js';
import { byInnerGames, byTwins, solveByGroups, type Grouping } from './groups.js';
import { isWidestEquilibrium, lowestTerms, sum, type Solution } from './proof.js';
import { solveBySimplex } from './simplex.js';
import { finish, memoize, type Steps } from './steps.js';

/**
 * Best play: each gesture is thrown `weight` times in `total`, in lowest terms. Where there are
 * many equilibria, this one throws every gesture that any of them throws.
 */
export interface Equilibrium extends Solution {
  readonly total: bigint;
}

/** Solves a game, once. Whichever method finds the answer, it is checked against the whole game. */
export const findEquilibrium = memoize(function* ({ matrix }: GestureGame): Steps<Equilibrium> {
  const solution = yield* solveMatrix(matrix, byTwins);
  const weights = lowestTerms(solution.weights);
  yield;
  if (!isWidestEquilibrium(matrix, weights)) throw new Error('The solver failed its own check.');
  return { weights, total: sum(weights), unique: solution.unique };
});

export function equilibriumOf(game: GestureGame): Equilibrium {
  return finish(findEquilibrium(game));
}

/** Best play as probabilities in floating point. */
export function bestMixOf(game: GestureGame): number[] {
  return sharesOf(equilibriumOf(game));
}

/** Weights can be too large for a float, so they are divided first. */
export function sharesOf({ weights, total }: Equilibrium): number[] {
  return weights.map((weight) => Number((weight << 1000n) / total) / 2 ** 1000);
}

/** What each gesture nets by meeting every gesture once. */
export function rowSums(matrix: Payoffs): number[] {
  return matrix.map((row) => row.reduce((net, payoff) => net + payoff, 0));
}

function* solveMatrix(matrix: Payoffs, grouping: Grouping): Steps<Solution> {
  const fair = rowSums(matrix).every((net) => net === 0);
  const tournament = matrix.every((row) => row.indexOf(0) === row.lastIndexOf(0));
  // Without ties there is one equilibrium (Fisher and Ryan; Laffond, Laslier and Le Breton).
  if (fair && tournament) return { weights: matrix.map(() => 1n), unique: true };

  const groups = fair ? undefined : grouping(matrix);
  yield;
  if (groups) {
    return yield* solveByGroups(matrix, groups, (part) => solveMatrix(part, grouping));
  }

  const estimate = fair ? matrix.map(() => 1) : yield* estimateWeights(matrix);
  const solution = yield* solveFromEstimate(matrix, estimate);
  if (solution) return solution;

  // The estimate fails when weights are too far apart for floating point, usually because of games
  // within the game. Splitting those off first would give a lopsided mix where there are many.
  return yield* byInnerGames(matrix)
    ? solveMatrix(matrix, byInnerGames)
    : solveBySimplex(matrix, estimate);
}
