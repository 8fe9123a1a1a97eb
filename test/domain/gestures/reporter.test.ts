import fc from 'fast-check';
import { expect, test } from 'vitest';
import { luck } from '../../../source/domain/gestures/luck.js';
import { fullTable, luckSentence, shownTable } from '../../../source/domain/gestures/reporter.js';
import { recordWith, workedExample } from '../../support/matches.js';

test('the worked example', () => {
  const record = workedExample();
  expect(fullTable(record)).toMatchObject({
    cells: [
      [0, -15, 19],
      [17, 0, -13],
      [-15, 21, 0],
    ],
    rowTotals: [4, 4, 6],
    columnTotals: [2, 6, 6],
    net: 14,
  });
  expect(record.score).toMatchObject({
    rounds: 100,
    throws: 148,
    wins: [57, 43],
  });
  expect(luckSentence(record)).toContain('19.3% of the time (p = 0.193)');
});

test('a large game shows only the gestures that were thrown', () => {
  const record = recordWith('rps101', [[], [0, 0, 2], [], [1]]);
  expect(shownTable(record)).toMatchObject({ rows: [1, 3], columns: [0, 2], net: 1 });
  expect(fullTable(record).cells).toHaveLength(101);
});

function exactLuck(wins, losses) {
  const rounds = wins + losses;
  let [ways, asWide] = [1n, 0n];
  for (let heads = 0; heads <= rounds; heads++) {
    if (Math.abs(2 * heads - rounds) >= Math.abs(wins - losses)) asWide += ways;
    ways = (ways * BigInt(rounds - heads)) / BigInt(heads + 1);
  }
  return Number((asWide << 900n) >> BigInt(rounds)) / 2 ** 900;
}

test('luck agrees with counting the ways in whole numbers', () => {
  fc.assert(
    fc.property(fc.nat(800), fc.nat(800), (wins, losses) => {
      expect(luck(wins, losses) / exactLuck(wins, losses)).toBeCloseTo(1, 9);
    }),
  );
});

test('luck holds at the ends', () => {
  expect(luck(0, 0)).toBe(1);
  expect(luck(500_980, 499_020)).toBeCloseTo(0.05, 3);
  expect(luckSentence(recordWith('rps', [[0, 10, 90]]))).toContain('under 0.1%');
});
