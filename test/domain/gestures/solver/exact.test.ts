import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateWeights } from '#domain/gestures/solver/estimate.js';
import { solveFromEstimate } from '#domain/gestures/solver/exact.js';
import { finish } from '#domain/steps.js';
import { cyclic, nested, randomMatrix, ring, withSpoiler } from './games.js';
import { anyMatrix, expectWidestEquilibrium } from './reference.js';

const confirmed = (matrix, estimate = finish(estimateWeights(matrix))) =>
  finish(solveFromEstimate(matrix, estimate));

test('the estimate is good enough for ordinary games, degenerate or not', () => {
  fc.assert(
    fc.property(anyMatrix(40), (matrix) =>
      expectWidestEquilibrium(matrix, confirmed(matrix).weights),
    ),
    { numRuns: 300 },
  );
});

test('the estimate is not good enough where weights lie 3^25 apart', () => {
  expect(confirmed(withSpoiler(nested(randomMatrix(21, 1), 25), 1))).toBeUndefined();
});

test.each([
  ['leaves out a gesture that wins', cyclic(3), [1, 0, 0]],
  ['names gestures that cannot break even', cyclic(3), [1, 1, 0]],
  ['is an equilibrium, but not the widest', ring(4), [1, 0, 1, 0]],
  ['names no gesture', cyclic(3), [0, 0, 0]],
])('an estimate that %s is rejected', (_, matrix, estimate) => {
  expect(confirmed(matrix, estimate)).toBeUndefined();
});

test('of many equilibria, a simple one is chosen', () => {
  expect(confirmed(ring(4), [0.2501, 0.2499, 0.2501, 0.2499]).weights).toEqual([1n, 1n, 1n, 1n]);
});
