import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canJudgeLuck, luckOf } from '#domain/gestures/luck.js';
import { luckSentence } from '#features/play/report/words.js';
import { recordWith } from '../../support/matches.js';

/** A match from rows of [points, rounds won, rounds lost]. Luck needs no more than the score. */
function recordFor(stakes) {
  const payoffs = stakes.map(([points]) => [points, -points]);
  const counts = stakes.map(([, ...rounds]) => rounds);
  const total = (term) => stakes.reduce((sum, stake) => sum + term(stake), 0);
  const wins = [1, 2].map((side) => total((stake) => stake[side]));
  const points = [1, 2].map((side) => total((stake) => stake[0] * stake[side]));
  return {
    setup: { game: { payoffs } },
    score: { counts, wins, points, rounds: wins[0] + wins[1] },
  };
}

/** Follows every toss of the coin, in whole numbers. */
function plainLuck(stakes) {
  let ways = new Map([[0, 1n]]);
  let [gap, rounds] = [0, 0];
  for (const [points, won, lost] of stakes) {
    gap += points * (won - lost);
    for (let round = 0; round < won + lost; round++, rounds++) {
      const next = new Map();
      for (const [net, count] of ways) {
        for (const sum of [net - points, net + points])
          next.set(sum, (next.get(sum) ?? 0n) + count);
      }
      ways = next;
    }
  }
  const asWide = [...ways].reduce(
    (sum, [net, count]) => (Math.abs(net) >= Math.abs(gap) ? sum + count : sum),
    0n,
  );
  return Number(asWide) / 2 ** rounds;
}

const stakesOf = (mostPoints, mostRounds, maxLength) =>
  fc.array(
    fc.tuple(fc.integer({ min: 1, max: mostPoints }), fc.nat(mostRounds), fc.nat(mostRounds)),
    { maxLength },
  );

test.each([
  ['plain games', stakesOf(1, 70, 2)],
  ['small points', stakesOf(9, 20, 4)],
  ['points up to 10,000', stakesOf(10_000, 4, 4)],
])('luck agrees with counting every way, in %s', (_, anyStakes) => {
  fc.assert(
    fc.property(anyStakes, (stakes) => {
      const { chance, exact } = luckOf(recordFor(stakes));
      expect(chance / plainLuck(stakes)).toBeCloseTo(1, 9);
      expect(exact).toBe(true);
    }),
    { numRuns: 60 },
  );
});

test.each([
  [
    'a clean sweep',
    [
      [1, 60, 0],
      [2, 90, 0],
    ],
  ],
  [
    'far out in the tail',
    [
      [1, 120, 3],
      [3, 90, 5],
      [4, 70, 1],
    ],
  ],
  [
    'one round that outweighs the rest',
    [
      [1, 10, 60],
      [10_000, 1, 0],
    ],
  ],
  [
    'level points from unequal wins',
    [
      [3, 2, 0],
      [6, 0, 1],
    ],
  ],
])('luck is exact for %s', (_, stakes) => {
  expect(luckOf(recordFor(stakes)).chance / plainLuck(stakes)).toBeCloseTo(1, 9);
});

// Each gap is 1.96 standard deviations, which a long match exceeds one time in twenty.
test.each([
  ['one stake', [[1, 500_980, 499_020]], true],
  [
    'two stakes',
    [
      [9999, 250_000, 250_000],
      [10_000, 250_980, 249_020],
    ],
    true,
  ],
  [
    'many large stakes',
    [
      [7001, 150_000, 150_000],
      [9999, 150_000, 150_000],
      [10_000, 150_847, 149_153],
    ],
    false,
  ],
])('a very long match with %s', (_, stakes, exact) => {
  const record = recordFor(stakes);
  expect(luckOf(record)).toEqual({ chance: expect.closeTo(0.05, 3), exact });
  expect(luckSentence(record).includes('estimated')).toBe(!exact);
});

test.each([
  ['smoothly spread', 7001, 0.001],
  ['bunched', 9998, 0.01],
])('the estimate is close where the totals are %s', (_, points, error) => {
  // Two light rounds hardly change the chance, but leave too many totals to count.
  const heavy = [
    [points, 40_000, 40_000],
    [10_000, 40_400, 39_600],
  ];
  const [exact, estimate] = [heavy, [[1, 1, 1], ...heavy]].map((stakes) =>
    luckOf(recordFor(stakes)),
  );
  expect([exact.exact, estimate.exact]).toEqual([true, false]);
  expect(Math.abs(estimate.chance / exact.chance - 1)).toBeLessThan(error);
});

test('luck is judged from ten rounds on', () => {
  expect([9, 10].map((rounds) => canJudgeLuck(recordWith('rps', [[5, rounds]])))).toEqual([
    false,
    true,
  ]);
});
