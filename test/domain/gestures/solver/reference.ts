// Slow and plain ways to the solver's answers, which share no code with it.
import fc from 'fast-check';
import { expect } from 'vitest';
import { randomMatrix, withPoints } from './games.js';

export const anyMatrix = (most) =>
  fc
    .tuple(fc.integer({ min: 1, max: most }), fc.nat(), fc.constantFrom(0, 0.3, 0.6, 0.8, 0.95))
    .map(([size, seed, ties]) => randomMatrix(size, seed, ties));

/** Games whose wins are worth few points or many, and games that mix 1 with 10,000. */
export const anyPayoffs = (most) =>
  fc
    .tuple(anyMatrix(most), fc.constantFrom(2, 5, 100, 10_000, 'extremes'), fc.nat())
    .map(([matrix, points, seed]) =>
      points === 'extremes'
        ? withPoints(matrix, 2, seed).map((row) =>
            row.map((cell) => (cell % 2 ? cell : cell * 5000)),
          )
        : withPoints(matrix, points, seed),
    );

const score = (row, weights) => row.reduce((sum, cell, i) => sum + BigInt(cell) * weights[i], 0n);

/** Nothing beats the weights, and whatever they leave out loses to them. */
export function expectWidestEquilibrium(matrix, weights) {
  const verdicts = matrix.map((row, i) => [weights[i], score(row, weights)].map(sign).join());
  expect(verdicts.filter((verdict) => verdict !== '1,0' && verdict !== '0,-1')).toEqual([]);
}

const sign = (value) => Math.sign(Number(value));

/** Whether the gestures thrown can all break even in one way only, by Bareiss's elimination. */
export function isOnlyEquilibrium(matrix, weights) {
  const thrown = [...weights.keys()].filter((gesture) => weights[gesture] > 0n);
  let rows = thrown.map((a) => thrown.map((b) => BigInt(matrix[a][b])));
  let previous = 1n;
  for (const column of thrown.keys()) {
    const pivot = rows.find((row) => row[column] !== 0n);
    if (!pivot) continue;
    rows = rows
      .filter((row) => row !== pivot)
      .map((row) =>
        row.map((cell, i) => (cell * pivot[column] - pivot[i] * row[column]) / previous),
      );
    previous = pivot[column];
  }
  return rows.length === 1;
}
