import { expect, test } from 'vitest';
import { seededRandom } from '#domain/random.js';
import { Results } from '#features/tournament/model/results.js';
import { distinctNames, fixturesOf } from '#features/tournament/model/schedule.js';
import { standingsOf } from '#features/tournament/model/standings.js';
import { verdict } from '#features/tournament/report/words.js';
import { gameOf } from '../../../support/bots.js';

const game = gameOf('rps');
const termsOf = (players, matches, opponents = 0) => ({
  game,
  players: [...players],
  opponents,
  throws: 100,
  matches,
  seed: 1,
});

/** `netOf` gives a match's net for its first player, or the side that forfeits it as "0" or "1". */
function standingsWith(tournament, netOf, order = (fixtures) => fixtures) {
  const results = new Results(tournament);
  for (const fixture of order([...fixturesOf(tournament)])) {
    const net = netOf(fixture.pair.map((at) => tournament.players[at]).join(''), fixture.number);
    const forfeits =
      typeof net === 'string' ? [{ side: Number(net), throw: 1, reason: '', stderr: '' }] : [];
    results.add({
      fixture,
      net: forfeits.length ? 99 : net,
      coinVariance: 64,
      thrown: [
        [100, 0, 0],
        [0, 100, 0],
      ],
      forfeits,
    });
  }
  return standingsOf(results);
}

test('every pair meets once before any meets again, each time with a new seed', () => {
  const fixtures = [...fixturesOf(termsOf('abc', 2))];
  expect(fixtures.map(({ pair }) => pair.join(''))).toEqual(['01', '02', '12', '01', '02', '12']);
  expect(new Set(fixtures.map(({ seed }) => seed)).size).toBe(6);
  expect([...fixturesOf(termsOf('abxy', 1, 2))].map(({ pair }) => pair.join(''))).toEqual([
    '02',
    '03',
    '12',
    '13',
  ]);
  expect(distinctNames(['a', 'a (2)', 'a', 'b'])).toEqual(['a', 'a (2)', 'a (3)', 'b']);
});

test('the error is the spread within pairs, and not between opponents', () => {
  const nets = { ab: [1, 7], ac: [96, 104], bc: [0, -2] };
  const [a, b, c] = standingsWith(termsOf('abc', 2), (pair, match) => nets[pair][match - 1]).rows;
  expect(a).toMatchObject({ name: 'a', mean: 52, error: 2.5, worst: 4, won: 4, mix: [1, 0, 0] });
  expect(b).toMatchObject({
    name: 'b',
    mean: -2.5,
    worst: -4,
    won: 0,
    drawn: 1,
    lost: 3,
    mix: [0.5, 0.5, 0],
  });
  expect(c).toMatchObject({ name: 'c', mean: -49.5, worst: -100 });
});

test("a lone match has luck's own error", () => {
  const { rows } = standingsWith(termsOf('ab', 1), () => 16);
  expect(rows[0]).toMatchObject({ mean: 16, error: 8, places: [1, 2] });
  expect(standingsWith(termsOf('ab', 1), () => 24).rows[0].places).toEqual([1, 1]);
});

test('a gap within the noise is no lead, and one beyond it is', () => {
  const noisy = (edge) =>
    standingsWith(termsOf('ab', 10), (_, match) => edge + (match % 2 ? 30 : -30));
  // The error is 10, and Student's bound is 3.25 of those.
  expect(noisy(32).rows.map(({ places }) => places)).toEqual([
    [1, 2],
    [1, 2],
  ]);
  expect(verdict(noisy(32))).toBe('No clear leader: a and b are within the noise of each other.');
  expect(noisy(-33).rows.map(({ places }) => places)).toEqual([
    [1, 1],
    [2, 2],
  ]);
  expect(verdict(noisy(-33))).toBe('b leads, by more than the noise.');
});

test.each([
  ['ab', 2],
  ['abcdefgh', 3],
])('equals %s are seldom told apart in %d matches', (players, matches) => {
  const random = seededRandom(1);
  const luck = () => random.below(21) + random.below(21) + random.below(21) - 30;
  const toldApart = Array.from({ length: 300 }, () =>
    standingsWith(termsOf(players, matches), luck),
  ).filter(({ rows }) => rows.some(({ places }) => places[0] > 1));
  expect(toldApart.length).toBeLessThanOrEqual(7);
});

test('one erratic pair does not put its players in reach of a far leader', () => {
  const netOf = (pair, match) =>
    pair === 'bc' ? 300 * (match - 2) : pair[0] === 'a' ? 500 + match : 0;
  expect(standingsWith(termsOf('abcdefgh', 3), netOf).rows[0].places).toEqual([1, 1]);
});

test('a forfeit counts in no mean, and ranks its player below those without', () => {
  const netOf = (pair, match) => (pair === 'ab' && match === 2 ? '0' : pair === 'bc' ? -5 : 50);
  const standings = standingsWith(termsOf('abc', 3), netOf);
  expect(standings.rows.map(({ name }) => name)).toEqual(['c', 'b', 'a']);
  expect(standings.rows[2]).toMatchObject({
    mean: 50,
    won: 5,
    places: [3, 3],
    forfeits: [{ against: 1, match: 2 }],
  });
  expect(standings.rows[1].forfeits).toEqual([]);
});

test('a player who forfeits is not first because the others have no match that counts', () => {
  const { rows } = standingsWith(termsOf('ab', 2), () => '0');
  expect(rows.map(({ name, places }) => [name, places])).toEqual([
    ['b', undefined],
    ['a', [2, 2]],
  ]);
});

test('the order in which matches end changes nothing', () => {
  const netOf = (pair, match) => (match % 3 === 0 ? '1' : 1e10 + match);
  expect(standingsWith(termsOf('abc', 9), netOf, (all) => all.reverse())).toEqual(
    standingsWith(termsOf('abc', 9), netOf),
  );
});

test('an opponent of all holds no place', () => {
  const { rows, scores } = standingsWith(termsOf('abx', 5, 1), (pair) =>
    pair === 'ax' ? -10 : -90,
  );
  expect(rows.map(({ name, places }) => [name, places])).toEqual([
    ['x', undefined],
    ['a', [1, 1]],
    ['b', [2, 2]],
  ]);
  expect(scores[0][1]).toBeUndefined();
});
