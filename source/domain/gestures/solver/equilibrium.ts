import type { GestureGame } from '../game.js';
import { estimating } from './estimate.js';
import { confirming } from './exact.js';
import { lowestTerms, sum } from './fractions.js';
import { byInnerGames, byTwins, solvingByGroups, type Grouping } from './groups.js';
import { isFair, isTournament, type Matrix } from './matrix.js';
import { pivoting } from './pivoting.js';
import { isWidestEquilibrium, type Solution } from './proof.js';
import { finish, remembered, type Steps } from './steps.js';

/**
 * Best play: each gesture is thrown `weight` times in `total`, in lowest terms. Where there are
 * many equilibria, this one throws every gesture that any of them throws.
 */
export interface Equilibrium extends Solution {
  readonly total: bigint;
}

/** Each game is solved once, and however the answer was found it is checked against the rules. */
export const solving = remembered(function* ({ matrix }: GestureGame): Steps<Equilibrium> {
  const solution = yield* solvingMatrix(matrix, byTwins);
  const weights = lowestTerms(solution.weights);
  yield;
  if (!isWidestEquilibrium(matrix, weights)) throw new Error('The solver failed its own check.');
  return { weights, total: sum(weights), unique: solution.unique };
});

export function equilibriumOf(game: GestureGame): Equilibrium {
  return finish(solving(game));
}

function* solvingMatrix(matrix: Matrix, grouping: Grouping): Steps<Solution> {
  const fair = isFair(matrix);
  // Without ties there is one equilibrium (Fisher and Ryan; Laffond, Laslier and Le Breton).
  if (fair && isTournament(matrix)) return { weights: matrix.map(() => 1n), unique: true };

  const groups = fair ? undefined : grouping(matrix);
  yield;
  if (groups) {
    return yield* solvingByGroups(matrix, groups, (part) => solvingMatrix(part, grouping));
  }

  const estimate = fair ? matrix.map(() => 1) : yield* estimating(matrix);
  const confirmed = yield* confirming(matrix, estimate);
  if (confirmed) return confirmed;

  // Games within games are the usual cause of weights too far apart for floating point. They are
  // not taken apart sooner because, of many equilibria, that would pick a lopsided one.
  return yield* byInnerGames(matrix)
    ? solvingMatrix(matrix, byInnerGames)
    : pivoting(matrix, estimate);
}
