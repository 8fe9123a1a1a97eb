import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '#domain/steps.js';
import { findFairPoints } from '#features/analysis/model/fair-points.js';
import {
  ladder,
  matrixOf,
  randomMatrix,
  rpsWith,
  withPoints,
} from '../../../domain/gestures/solver/games.js';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const isFair = (payoffs) => payoffs.every((row) => sum(row) === 0);
const totalOf = (payoffs) => sum(payoffs.flat().map(Math.abs)) / 2;
const anyGame = (sizes, points) =>
  fc
    .tuple(fc.constantFrom(...sizes), fc.nat(), fc.constantFrom(0, 0.2), fc.constantFrom(...points))
    .map(([size, seed, ties, most]) => withPoints(randomMatrix(size, seed, ties), most, seed + 1));

/** The payoffs once the advice is followed, or null if there is none. */
function raised(payoffs) {
  const changes = finish(findFairPoints(payoffs));
  if (!changes) return null;
  const after = structuredClone(payoffs);
  for (const { winner, loser, points } of changes) {
    expect(payoffs[winner][loser] > 0 && payoffs[winner][loser] < points && points <= 10_000).toBe(
      true,
    );
    [after[winner][loser], after[loser][winner]] = [points, -points];
  }
  expect(isFair(after)).toBe(true);
  return after;
}

/** Whether some way of handing out exactly this many points makes the game fair. */
function canBeFair(payoffs, points) {
  const wins = payoffs.flatMap((row, a) => row.flatMap((cell, b) => (cell > 0 ? [[a, b]] : [])));
  const handOut = (nets, left, first) => {
    if (left === 0 || sum(nets.map(Math.abs)) > 2 * left) return nets.every((net) => net === 0);
    return wins
      .slice(first)
      .some(([a, b], skipped) =>
        handOut(nets.with(a, nets[a] + 1).with(b, nets[b] - 1), left - 1, first + skipped),
      );
  };
  return handOut(payoffs.map(sum), points, 0);
}

test('rises exactly as far as brute force must', () => {
  const rises = [...Array(10).keys()];
  fc.assert(
    fc.property(anyGame([3, 4, 5], [1, 2, 3]), (payoffs) => {
      const after = raised(payoffs);
      const rise = after ? totalOf(after) - totalOf(payoffs) : Infinity;
      expect(rises.find((points) => canBeFair(payoffs, points))).toBe(rises[rise]);
    }),
    { numRuns: 150 },
  );
});

test('in a larger game, no cycle of rises and undone rises saves a point', () => {
  fc.assert(
    fc.property(anyGame([9, 16, 25], [1, 100, 6000]), (payoffs) => {
      const after = raised(payoffs);
      fc.pre(after !== null);
      const costs = after.map((row, a) =>
        row.map((cell, b) => {
          if (cell > 0 && cell < 10_000) return 1;
          return cell < payoffs[a][b] ? -1 : Infinity;
        }),
      );
      for (const [via, onward] of costs.entries()) {
        for (const row of costs)
          row.forEach((cost, b) => (row[b] = Math.min(cost, row[via] + onward[b])));
      }
      expect(costs.filter((row, a) => row[a] < 0)).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('a win may rise to the limit, but not past it', () => {
  expect(raised(rpsWith(10_000, 1, 1))).toEqual(rpsWith(10_000, 10_000, 10_000));
  // Both ways from the first gesture to the fourth must come back through the fifth.
  const funnel = (points) =>
    matrixOf(
      5,
      (a, b) => ({ '01': points, '02': points, 13: 1, 23: 1, 34: 1, '04': -1 })[`${a}${b}`] ?? 0,
    );
  expect(raised(funnel(5000))[3][4]).toBe(10_000);
  expect(raised(funnel(5001))).toBeNull();
});

test('no rise helps a gesture that never wins', () => {
  expect(raised(ladder(4))).toBeNull();
});
