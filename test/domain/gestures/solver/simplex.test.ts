import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveBySimplex } from '#domain/gestures/solver/simplex.js';
import { finish } from '#domain/steps.js';
import { allMatrices, cyclic, nested } from './games.js';
import { anyMatrix, anyPayoffs, expectWidestEquilibrium, isOnlyEquilibrium } from './reference.js';

function expectSolved(matrix, estimate = matrix.map(() => 0)) {
  const { weights, unique } = finish(solveBySimplex(matrix, estimate));
  expectWidestEquilibrium(matrix, weights);
  expect(unique).toBe(isOnlyEquilibrium(matrix, weights));
}

test('solves every game of four gestures with no estimate', () => {
  for (const matrix of allMatrices(4)) expectSolved(matrix);
});

test('solves any game, however wrong the estimate', () => {
  const estimates = fc.array(fc.nat(2), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(fc.oneof(anyMatrix(20), anyPayoffs(14)), estimates, (matrix, estimate) =>
      expectSolved(matrix, estimate.slice(0, matrix.length)),
    ),
    { numRuns: 400 },
  );
});

test('does not take exponentially many pivots on games within games', () => {
  const matrix = nested(cyclic(3), 16);
  const steps = solveBySimplex(
    matrix,
    matrix.map(() => 0),
  );
  expect([...steps].length).toBeLessThan(1000);
});
