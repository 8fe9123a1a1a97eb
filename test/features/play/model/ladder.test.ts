import { describe, expect, test } from 'vitest';
import { Length } from '#domain/gestures/length.js';
import { Match } from '#domain/gestures/match.js';
import { playMatch } from '#domain/gestures/players.js';
import { THINKER_IDS, THINKERS } from '#domain/gestures/thinkers/registry.js';
import { MAIN_THINKER_IDS } from '#domain/gestures/thinkers/thinker.js';
import { seededRandom } from '#domain/random.js';
import { LADDER, raceFor } from '#features/play/model/ladder.js';
import { bestAgainst, EXPECTED } from '../../../domain/gestures/counters.js';
import { gameOf, ladder, matrixOf, ring } from '../../../domain/gestures/solver/games.js';
import { builtIn, MAIN_GAMES } from '../../../domain/gestures/thinkers/games.js';

const RACES = 200;
const ANIMALS = LADDER.slice(0, -1).map((rung) => [rung.thinker, rung]);

const withPoints = (payoffs) => ({ ...gameOf(payoffs.map((row) => row.map(Math.sign))), payoffs });

const rps = builtIn('rps');
const glico = withPoints(matrixOf(3, (a, b) => (b - a === 2 ? 3 : -6)));
const undercut = withPoints(matrixOf(5, (a, b) => (b - a === 1 ? a + b + 2 : a - b)));
const well = gameOf([
  [0, -1, 1, -1],
  [1, 0, -1, 1],
  [-1, 1, 0, -1],
  [1, -1, 1, 0],
]);

const bestMix = (match, random) => THINKERS.equilibrium.create(match.game, random);

/** Throws what `reply` makes of the throw that the habit calls for, or else the best mix. */
const knowing = (id, reply) => (match, random) => {
  const guess = bestMix(match, random);
  return {
    choose: () => reply(match.game, EXPECTED[id](match.log, match.game)) ?? guess.choose(),
    observe() {},
  };
};

async function played(id, game, length, player, random) {
  const match = new Match(game, new Length(length));
  await playMatch(match, [THINKERS[id].create(game, random), player(match, random)]);
  return match;
}

async function shareCleared(rung, game, player) {
  const random = seededRandom(1);
  const length = { race: raceFor(rung, game) };
  let cleared = 0;
  for (let race = 0; race < RACES; race++) {
    const match = await played(rung.thinker, game, length, player, random);
    if (match.length.winnerOf(match.score) === 1) cleared++;
  }
  return cleared / RACES;
}

test('the ladder is every animal once, and then the learner', () => {
  const animals = THINKER_IDS.slice(MAIN_THINKER_IDS.length).filter((id) => id !== 'mystery');
  expect(LADDER.map(({ thinker }) => thinker)).toEqual([...animals, 'learner']);
});

describe.each(ANIMALS)('%s', (id, rung) => {
  const counter = knowing(id, bestAgainst);

  test.each([
    ...[...MAIN_GAMES, builtIn('rps101')].map((game) => [game.id, game]),
    ['glico', glico],
    ['undercut', undercut],
  ])('falls to its counter, and seldom to the best mix, in %s', async (_, game) => {
    expect(await shareCleared(rung, game, counter)).toBeGreaterThanOrEqual(0.9);
    expect(await shareCleared(rung, game, bestMix)).toBeLessThanOrEqual(0.1);
  });

  test('falls to its counter where a gesture is not worth throwing', async () => {
    expect(await shareCleared(rung, well, counter)).toBeGreaterThanOrEqual(0.9);
  });

  test('keeps to its habit on most throws, and not on all', async () => {
    const random = seededRandom(1);
    const kept = [];
    for (let match = 0; match < 20; match++) {
      const { game, log } = await played(id, builtIn('rps15'), { throws: 40 }, bestMix, random);
      for (let at = 10; at < log.length; at++) {
        kept.push(log[at][0] === EXPECTED[id](log.slice(0, at), game));
      }
    }
    const share = kept.filter(Boolean).length / kept.length;
    expect(share).toBeGreaterThan(0.75);
    expect(share).toBeLessThan(0.95);
  });

  test.each([
    ['two gestures', gameOf(ladder(2))],
    ['a gesture that nothing beats', gameOf(ladder(3))],
    ['a ring of four', gameOf(ring(4))],
    ['rps', rps],
  ])('cannot be held to ties: %s', async (_, game) => {
    const mirror = knowing(id, (_, expected) => expected);
    const stubborn = game.gestures.map((_, gesture) => () => ({
      choose: () => gesture,
      observe() {},
    }));
    for (const player of [mirror, bestMix, ...stubborn]) {
      const { score } = await played(id, game, { throws: 120 }, player, seededRandom(1));
      expect(score.rounds).toBeGreaterThan(10);
    }
  });
});

test.each([
  ['magpie', ['000', '111', '222']],
  ['hamster', ['012', '021', '102', '120', '201', '210']],
  ['crab', ['012', '021', '102', '120', '201', '210']],
])('%s varies its habit from match to match', (id, openings) => {
  const opening = (seed) => {
    const neverLapsing = { ...seededRandom(seed), fraction: () => 0.99 };
    const thinker = THINKERS[id].create(rps, neverLapsing);
    return Array.from({ length: 3 }, () => {
      const mine = thinker.choose();
      thinker.observe(mine, bestAgainst(rps, mine));
      return mine;
    }).join('');
  };
  const seen = new Set(Array.from({ length: 60 }, (_, seed) => opening(seed)));
  expect([...seen].sort()).toEqual(openings);
});

describe('a race', () => {
  const races = (game) => LADDER.map((rung) => raceFor(rung, game).join('-')).join(' ');

  test('is the shortest that a coin wins at most one time in twenty, and even at the top', () => {
    // A coin wins 10 of 13 with chance 0.046, 13 of 18 with 0.048, and 16 of 23 with 0.047.
    for (const game of [...MAIN_GAMES, well, gameOf(ladder(2))]) {
      expect(races(game)).toBe('4-10 6-13 6-13 6-13 6-13 8-16 8-16 10-10');
    }
  });

  test('is longer where the best mix can win most rounds and yet break even', () => {
    expect(raceFor(LADDER[0], glico)).toEqual([4, 14]);
    expect(raceFor(LADDER.at(-1), glico)).toEqual([10, 10]);
  });

  test('stays within reach whatever the points', () => {
    const extreme = withPoints(matrixOf(3, (a, b) => (b - a === 2 ? 10_000 : -1)));
    expect(raceFor(LADDER[0], extreme)).toEqual([4, 16]);
  });
});
