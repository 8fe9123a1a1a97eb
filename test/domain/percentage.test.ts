import { expect, test } from 'vitest';
import { percentage } from '#domain/percentage.js';

test.each([
  [0, {}, '0%'],
  [1e-40, {}, '<0.1%'],
  [0.0005, {}, '0.1%'],
  [1 / 3, {}, '33.3%'],
  [0.5, {}, '50.0%'],
  [0.5, { trim: true }, '50%'],
  [0.004, { decimals: 0 }, '<1%'],
  [0.9999, {}, '>99.9%'],
  [1, {}, '100%'],
])('%f with %j is %s', (share, style, text) => {
  expect(percentage(share, style)).toBe(text);
});
