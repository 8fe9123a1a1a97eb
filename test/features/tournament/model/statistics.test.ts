import { expect, test } from 'vitest';
import { fitsMix, simplestRatio } from '#features/tournament/model/mix.js';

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
