import { expect, test } from 'vitest';
import { inWholePoints } from '#domain/gestures/whole-points.js';

test.each([
  [
    [0.25, -0.5, 0.75],
    [1, -2, 3],
  ],
  [
    [1 / 3, 1 / 7, 0],
    [7, 3, 0],
  ],
  [
    [0.1 + 0.2, 0.6],
    [1, 2],
  ],
  [
    [20_000, 30_000],
    [2, 3],
  ],
  [
    [0.0001, 1],
    [1, 10_000],
  ],
  [
    [0, 0],
    [0, 0],
  ],
])('%j is exactly %j', (amounts, points) => {
  expect(inWholePoints(amounts)).toEqual({ points, error: 0 });
});

test('what does not fit is rounded, and the largest change is given', () => {
  const { points, error } = inWholePoints([1, -0.123456, 0.654321]);
  expect(points).toEqual([10_000, -1235, 6543]);
  expect(error).toBeCloseTo(1235 / 1234.56 - 1, 10);
});

test('the least win stays a win', () => {
  expect(inWholePoints([1, 100_000])).toEqual({ points: [1, 10_000], error: expect.closeTo(9) });
});
