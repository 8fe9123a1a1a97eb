import { expect, test } from 'vitest';
import { countsOf, fullTable, shownTable } from '#domain/gestures/reporter.js';
import { againstThinker, twoPeople } from '#domain/gestures/setup.js';
import { luckSentence, matchTerms } from '#features/play/report/words.js';
import { played, recordWith, withPoints, workedExample } from '../../support/matches.js';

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

test('with points, the table and the net are in points and the wins are still rounds', () => {
  const record = played('rs rs rs rp sp sr ss', { game: withPoints(3, 6, 5) });
  expect(fullTable(record)).toMatchObject({
    cells: [
      [0, -6, 9],
      [0, 0, 0],
      [-3, 5, 0],
    ],
    rowTotals: [3, 0, 2],
    columnTotals: [-3, -1, 9],
    net: 5,
  });
  expect(countsOf(record).slice(3).map(Object.values)).toEqual([
    ['Computer wins', 4, 4 / 6],
    ['Friend wins', 2, 2 / 6],
    ['Computer points', 14, 14 / 23],
    ['Friend points', 9, 9 / 23],
  ]);
});

test.each([
  [{ rounds: 2 }, 'Computer: equilibrium, seed 7'],
  [{ rounds: 1000 }, 'Computer: equilibrium, seed 7, 2 of 1,000 rounds'],
  [
    { length: { firstTo: 2 }, players: againstThinker('uniform') },
    'Computer: uniform, seed 7, best of 3',
  ],
  [
    { length: { firstTo: 5 }, players: twoPeople(['Al', 'Bo']) },
    'Al against Bo, first to 5, not played out',
  ],
])('the circumstances of %j', (terms, sentence) => {
  expect(matchTerms(played('rs rs', terms))).toBe(sentence);
});

test('a very wide gap is not put as 0%', () => {
  expect(luckSentence(recordWith('rps', [[0, 10, 90]]))).toContain('under 0.1%');
});
