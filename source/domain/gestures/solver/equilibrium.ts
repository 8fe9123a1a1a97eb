import { finish, memoize, type Steps } from '#domain/steps.js';
import { sum } from '#domain/sum.js';
import { payoffsOf, type GestureGame, type Payoffs } from '../game.js';
import { estimateWeights } from './estimate.js';
import { solveFromEstimate } from './exact.js';
import { byInnerGames, byTwins, solveByGroups, type Grouping } from './groups.js';
import { bigSum, isStrictlyComplementary, lowestTerms, type Solution } from './proof.js';
import { solveBySimplex } from './simplex.js';

/**
 * Best play: each gesture is thrown `weight` times in `total`, in lowest terms. Where there are
 * many equilibria, this one throws every gesture that any of them throws.
 */
export interface Equilibrium extends Solution {
  readonly total: bigint;
}

/** Solves a game, once. Whichever method finds the answer, it is checked against the whole game. */
export const findEquilibrium = memoize(function* (game: GestureGame): Steps<Equilibrium> {
  const payoffs = payoffsOf(game);
  const solution = yield* solvePayoffs(payoffs, byTwins);
  const weights = lowestTerms(solution.weights);
  yield;
  if (!isStrictlyComplementary(payoffs, weights))
    throw new Error('The solver failed its own check.');
  return { weights, total: bigSum(weights), unique: solution.unique };
});

export function equilibriumOf(game: GestureGame): Equilibrium {
  return finish(findEquilibrium(game));
}

/** Best play as probabilities in floating point. */
export function bestMixOf(game: GestureGame): number[] {
  return sharesOf(equilibriumOf(game));
}

/** Weights can be too large for a float, so they are divided first. Only 0 is rounded to 0. */
export function sharesOf({ weights, total }: Equilibrium): number[] {
  return weights.map((weight) => Number(((weight << 1000n) + total - 1n) / total) / 2 ** 1000);
}

/** What each gesture nets by meeting every gesture once. */
export function rowSums(payoffs: Payoffs): number[] {
  return payoffs.map(sum);
}

function* solvePayoffs(payoffs: Payoffs, grouping: Grouping): Steps<Solution> {
  const fair = rowSums(payoffs).every((net) => net === 0);
  // With no ties and only odd points there is one equilibrium (Laffond, Laslier and Le Breton).
  const allOdd = payoffs.every((row, a) => row.every((payoff, b) => a === b || payoff % 2 !== 0));
  if (fair && allOdd) return { weights: payoffs.map(() => 1n), unique: true };

  const groups = fair ? undefined : grouping(payoffs);
  yield;
  if (groups) {
    return yield* solveByGroups(payoffs, groups, (part) => solvePayoffs(part, grouping));
  }

  const estimate = fair ? payoffs.map(() => 1) : yield* estimateWeights(payoffs);
  const solution = yield* solveFromEstimate(payoffs, estimate);
  if (solution) return solution;

  // The estimate fails when weights are too far apart for floating point, usually because of games
  // within the game. Splitting those off first would give a lopsided mix where there are many.
  return yield* byInnerGames(payoffs)
    ? solvePayoffs(payoffs, byInnerGames)
    : solveBySimplex(payoffs, estimate);
}
