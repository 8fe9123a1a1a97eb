import { expect, test } from 'vitest';
import { Catalogue } from '#domain/pong/catalogue.js';
import { seededRandom } from '#domain/random.js';
import { inColumns } from '#features/pong/screens/turn-columns.js';
import { gameCalled } from '../../support/matches.js';

const rules = gameCalled('party-pong');
const turnsOf = (codes) =>
  codes.split(' ').map((wanted) => rules.plays.find(({ code }) => code === wanted));
const linesOf = (...given) => inColumns(...given).map(({ shared, own }) => `${shared}|${own}`);

const GAMES = ['A X X X X X X', 'B A A A A AB+', 'B A A A A X A'].map(turnsOf);

test('games that fit are whole, in columns', () => {
  expect(linesOf(GAMES, 0, 29)).toEqual([
    '|1:A 2:X 1:X 2:X 1:X 2:X   1:X',
    '|1:B 2:A 1:A 2:A 1:A 2:AB+',
    '1:B 2:A 1:A 2:A 1:A |2:X   1:A',
  ]);
});

test('longer games lose the same turns, and keep those at which they part', () => {
  expect(linesOf(GAMES, 0, 18)).toEqual(['|1:A … 2:X   1:X', '|1:B … 2:AB+', '1:B … |2:X   1:A']);
});

test.each([
  [5, 30],
  [200, 49],
])(
  'at %i cups, rows fit %i cells and the selected one differs from its neighbours',
  (cups, room) => {
    const catalogue = new Catalogue(rules, cups);
    const random = seededRandom(cups);
    for (let run = 0; run < 100; run++) {
      const games = catalogue.slice(random.bigBelow(catalogue.size - 19n), 19);
      const rows = inColumns(
        games.map(({ turns }) => turns),
        9,
        room,
      ).map(({ shared, own }) => shared + own);
      expect(Math.max(...rows.map(({ length }) => length))).toBeLessThanOrEqual(room);
      expect(new Set(rows.slice(8, 11)).size).toBe(3);
    }
  },
);
