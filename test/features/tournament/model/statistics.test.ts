import { expect, test } from 'vitest';
import { fitsMix, simplestRatio } from '#features/tournament/model/mix.js';
import { chiSquaredTail, studentTail } from '#features/tournament/model/tails.js';

// Critical values, as printed in tables.
test.each([
  [12.706, 1, 0.05],
  [9.925, 2, 0.01],
  [3.25, 9, 0.01],
  [4.587, 10, 0.001],
  [2.626, 100, 0.01],
])("Student's t passes %d with %d degrees of freedom at a rate of %d", (t, freedom, rate) => {
  expect(studentTail(-t, freedom) / rate).toBeCloseTo(1, 2);
});

test.each([
  [10.828, 1, 0.001],
  [13.816, 2, 0.001],
  [18.467, 4, 0.001],
  [11.07, 5, 0.05],
  [149.449, 100, 0.001],
  [0, 3, 1],
])('chi-squared passes %d with %d degrees of freedom at a rate of %d', (value, freedom, rate) => {
  expect(chiSquaredTail(value, freedom) / rate).toBeCloseTo(1, 2);
});

test('a mix is refused at 0.1%, and for any throw that it never makes', () => {
  const thirds = [1 / 3, 1 / 3, 1 / 3];
  expect(fitsMix([1083, 917, 1000], thirds)).toBe(true);
  expect(fitsMix([1084, 916, 1000], thirds)).toBe(false);
  expect(fitsMix([1e9, 0, 0], thirds)).toBe(false);
  expect(fitsMix([1000, 1000, 1000, 0], [...thirds, 0])).toBe(true);
  expect(fitsMix([1000, 1000, 1000, 1], [...thirds, 0])).toBe(false);
});

test('one rare throw among few proves nothing', () => {
  expect(fitsMix([1, 50, 49], [0.0001, 0.5, 0.4999])).toBe(true);
});

test('throws are described by the smallest ratio that fits them', () => {
  expect(simplestRatio([1450, 1400, 1440, 2900, 2810])).toEqual([1, 1, 1, 2, 2]);
  expect(simplestRatio([0, 500, 0])).toEqual([0, 1, 0]);
  expect(simplestRatio([980_000, 10_000, 10_000])).toBeUndefined();
});
