import type { GestureGame } from '../game.js';
import { estimating } from './estimate.js';
import { confirming } from './exact.js';
import { lowestTerms, sum } from './fractions.js';
import { pivoting } from './pivoting.js';
import { isWidestEquilibrium, type Solution } from './proof.js';
import { finish, remembered, type Steps } from './steps.js';
import { mergeTwins } from './twins.js';

/**
 * Best play: each gesture is thrown `weight` times in `total`, in lowest terms. Where there are
 * many equilibria, this one throws every gesture that any of them throws.
 */
export interface Equilibrium extends Solution {
  readonly total: bigint;
}

/** Guesses in floating point, solves exactly, and checks. Each game is solved once. */
export const solving = remembered(function* ({ matrix }: GestureGame): Steps<Equilibrium> {
  const { merged, shareOut } = mergeTwins(matrix);
  yield;
  const estimate = yield* estimating(merged);
  const solution = shareOut(
    (yield* confirming(merged, estimate)) ?? (yield* pivoting(merged, estimate)),
  );
  yield;
  const weights = lowestTerms(solution.weights);
  if (!isWidestEquilibrium(matrix, weights)) throw new Error('The solver failed its own check.');
  return { weights, total: sum(weights), unique: solution.unique };
});

export function equilibriumOf(game: GestureGame): Equilibrium {
  return finish(solving(game));
}
