import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '#domain/random.js';
import { Results } from '#features/tournament/model/results.js';
import { distinctNames, fixturesOf } from '#features/tournament/model/schedule.js';
import { standingsOf } from '#features/tournament/model/standings.js';
import { leadInWords, verdict } from '#features/tournament/report/verdict.js';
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
  expect(verdict(noisy(22))).toBe('No clear leader: a and b are within the noise of each other.');
  expect(verdict(noisy(32))).toBe('a leads, but not yet beyond doubt.');
  expect(noisy(-33).rows.map(({ places }) => places)).toEqual([
    [1, 1],
    [2, 2],
  ]);
  expect(verdict(noisy(-33))).toBe('b leads, by more than the noise.');
});

test('the lead is given with its interval, and with the matches that would settle it', () => {
  const noisy = (edge, matches = 10) =>
    standingsWith(termsOf('ab', matches), (_, match) => edge + (match % 2 ? 30 : -30));
  // Each mean has an error of 10, and they mirror each other. Student's 95% bound is 2.262 errors.
  // To settle it, the gap must be 2.62 + 0.84 errors: 3.46 squared times 10 matches.
  expect(leadInWords(noisy(10))).toBe(
    "a's mean is 20.0 above b's (95% interval -25.2 to +65.2). " +
      'If the gap is real, about 120 matches for each pair would settle it.',
  );
  expect(noisy(10, 120).lead).toMatchObject({ isSignificant: true, matchesToSettle: undefined });
  expect(leadInWords(noisy(-40))).toBe(
    "b's mean is 80.0 above a's (95% interval +34.8 to +125.2).",
  );
  expect(leadInWords(noisy(32))).toContain('+109.2). A place takes 99% certainty. If the gap');
  expect(leadInWords(noisy(0))).toMatch(/^a and b are level .* may not settle it\.$/);
});

test('the interval holds the true gap 95 times in 100', () => {
  const random = seededRandom(2);
  const luck = () => random.below(21) + random.below(21) + random.below(21) - 30;
  const strength = { a: 60, b: 30, c: 0, d: 0 };
  const netOf = ([one, other]) => strength[one] - strength[other] + luck();
  // The means of a and b are 50 and 10.
  const held = Array.from({ length: 1000 }, () => standingsWith(termsOf('abcd', 6), netOf)).filter(
    ({ lead: { interval } }) => interval[0] < 40 && 40 < interval[1],
  );
  expect(held.length).toBeGreaterThan(930);
  expect(held.length).toBeLessThan(975);
});

test('nobody leads until every pair has met', () => {
  const standings = standingsWith(
    termsOf('abc', 5),
    () => 90,
    (all) => all.filter(({ pair }) => pair[0] === 0),
  );
  expect([verdict(standings), standings.lead]).toEqual([
    'No leader yet: not every pair has met.',
    undefined,
  ]);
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

test('one forfeit disqualifies a player, and its other matches count for nobody else', () => {
  const netOf = (pair, match) => (pair === 'ab' && match === 2 ? '0' : pair === 'bc' ? -5 : 50);
  const standings = standingsWith(termsOf('abc', 3), netOf);
  expect(standings.rows.map(({ name }) => name)).toEqual(['c', 'b', 'a']);
  expect(standings.rows[2]).toMatchObject({
    mean: 50,
    won: 5,
    places: [3, 3],
    forfeits: [{ against: 1, match: 2 }],
  });
  expect(standings.rows[1]).toMatchObject({ mean: -5, lost: 3, forfeits: [] });
  expect(standings.scores[1][0]).toMatchObject({ mean: -50, lost: 2 });
});

test("a player which forfeits changes nobody else's mean, error or place", () => {
  const nets = fc.array(fc.integer({ min: -100, max: 100 }), { minLength: 60, maxLength: 60 });
  const names = fc.shuffledSubarray([...'abcdex'], { minLength: 3 });
  const withX = names.filter((players) => players.includes('x'));
  const property = fc.property(withX, nets, fc.nat(), (players, drawn, pick) => {
    const others = players.filter((name) => name !== 'x');
    const [against, at] = [others[pick % others.length], 1 + (pick % 3)];
    const netOf = (pair, match) =>
      match === at && pair.includes('x') && pair.includes(against)
        ? String(pair.indexOf('x'))
        : drawn[(7 * pair.charCodeAt(0) + 3 * pair.charCodeAt(1) + 19 * match) % drawn.length];
    const figuresOf = (field) =>
      standingsWith(termsOf(field, 3), netOf)
        .rows.filter(({ name }) => name !== 'x')
        .map(({ name, mean, error, worst, won, places }) => [
          name,
          mean,
          error,
          worst,
          won,
          places,
        ]);
    expect(figuresOf(players)).toEqual(figuresOf(others));
  });
  fc.assert(property);
});

test('a player who forfeits is not first because the others have no match that counts', () => {
  const { rows } = standingsWith(termsOf('ab', 2), () => '0');
  expect(rows.map(({ name, places }) => [name, places])).toEqual([
    ['b', [1, 1]],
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
