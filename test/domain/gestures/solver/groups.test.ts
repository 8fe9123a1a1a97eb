import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byInnerGames, solveByGroups } from '#domain/gestures/solver/groups.js';
import { solveBySimplex } from '#domain/gestures/solver/simplex.js';
import { finish } from '#domain/steps.js';
import { anyMatrix, anyPayoffs, expectWidestEquilibrium, isOnlyEquilibrium } from './reference.js';

const isGroup = (matrix, gestures) =>
  matrix.every((row, i) => gestures.includes(i) || new Set(gestures.map((g) => row[g])).size === 1);

test('finds a game within the game exactly when there is one', () => {
  fc.assert(
    fc.property(fc.oneof(anyMatrix(7), anyPayoffs(7)), (matrix) => {
      const all = [...matrix.keys()];
      const subsets = all.reduce((sets, g) => sets.flatMap((set) => [set, [...set, g]]), [[]]);
      const proper = subsets.filter((set) => set.length > 1 && set.length < all.length);
      const groups = byInnerGames(matrix);

      expect(groups !== undefined).toBe(proper.some((set) => isGroup(matrix, set)));
      if (!groups) return;
      expect(groups.flat().sort()).toEqual(all);
      expect(groups.filter((group) => !isGroup(matrix, group))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test('the solutions of the parts make a solution of the whole', () => {
  const solvePart = (part) => solveBySimplex(part, Array(part.length).fill(0));
  fc.assert(
    fc.property(anyMatrix(9).filter(byInnerGames), (matrix) => {
      const { weights, unique } = finish(solveByGroups(matrix, byInnerGames(matrix), solvePart));
      expectWidestEquilibrium(matrix, weights);
      expect(unique).toBe(isOnlyEquilibrium(matrix, weights));
    }),
    { numRuns: 300 },
  );
});
