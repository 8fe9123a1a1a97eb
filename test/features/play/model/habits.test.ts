import { describe, expect, test } from 'vitest';
import { twoPeople } from '#domain/gestures/setup.js';
import { voiceOf } from '#domain/gestures/talker.js';
import { THINKERS } from '#domain/gestures/thinkers/registry.js';
import { seededRandom } from '#domain/random.js';
import { habitsOf } from '#features/play/model/habits/habits.js';
import { strongestHabit } from '#features/play/model/habits/strongest.js';
import { builtIn, EVERY_KIND_OF_GAME } from '../../../domain/gestures/thinkers/games.js';
import { played, recordOf, setupOf, withPoints } from '../../../support/matches.js';

const rps = builtIn('rps');
const [ROCK, PAPER] = [0, 1];
const beat = (gesture) => (gesture + 1) % 3;

const habitsIn = (game, log) =>
  habitsOf(
    recordOf(
      setupOf('rps', { game }),
      log.map(({ computer, friend }) => [computer, friend]),
    ),
    1,
  );

const logOf = (game, friends, computers) =>
  [...friends].map((key, at) => ({
    friend: game.keys.indexOf(key),
    computer: game.keys.indexOf(computers[at]),
  }));

/** The Friend throws what `habit(log, random)` says, or as the Thinker `style` when it says nothing. */
function play(game, seed, { habit, style = 'uniform', against = 'equilibrium', rounds = 100 }) {
  const random = seededRandom(seed);
  const [computer, friend] = [against, style].map((id) => THINKERS[id].create(game, random));
  const log = [];
  for (let played = 0; played < rounds && log.length < 3 * rounds;) {
    const wish = log.length > 1 ? habit?.(log, random) : undefined;
    const thrown = { computer: computer.choose(), friend: wish ?? friend.choose() };
    computer.observe(thrown.computer, thrown.friend);
    log.push(thrown);
    if (game.matrix[thrown.computer][thrown.friend] !== 0) played++;
  }
  return log;
}

const namedIn = (matches, game, options) =>
  Array.from({ length: matches }, (_, seed) => habitsIn(game, play(game, seed, options)).strongest);

test('a short match, worked out', () => {
  const none = { kept: 0, up: 0, down: 0, other: 0 };
  expect(habitsIn(rps, logOf(rps, 'rrprsp', 'sppssp'))).toEqual({
    counts: [3, 2, 1],
    after: {
      win: { ...none, kept: 1, down: 1 },
      loss: { ...none, up: 1 },
      tie: { ...none, down: 2 },
    },
    runningScore: [1, 0, 1],
    strongest: undefined,
  });
});

test('a switch to a gesture that ties with the last is counted apart', () => {
  const game = builtIn('rpmfw');
  expect(habitsIn(game, logOf(game, 'mf', 'wr')).after.tie).toMatchObject({ kept: 0, other: 1 });
});

test.each(EVERY_KIND_OF_GAME)('no throws show nothing: %s', (_, game) => {
  expect(habitsIn(game, [])).toMatchObject({ runningScore: [], strongest: undefined });
});

describe('random play is given a habit in at most 1 match in 20', () => {
  const games = [
    ...EVERY_KIND_OF_GAME.slice(0, -1).map(([name, game]) => [name, game, 200]),
    ['rpsfw', builtIn('rpsfw'), 200],
    ['rps101', builtIn('rps101'), 20],
  ];
  describe.each(['uniform', 'equilibrium'])('%s', (style) => {
    test.each(games)('%s', (_, game, matches) => {
      const named = namedIn(matches, game, { style }).filter(Boolean);
      expect(named.length).toBeLessThanOrEqual(matches / 20);
    });
  });

  test('in long matches', () => {
    expect(namedIn(200, rps, { rounds: 2000 }).filter(Boolean).length).toBeLessThanOrEqual(10);
  });
});

const lost = ({ friend, computer }) => beat(friend) === computer;
const won = ({ friend, computer }) => beat(computer) === friend;
const sometimes = (share, wish) => (log, random) =>
  random.fraction() < share ? wish(log.at(-1), log.at(-2), random) : undefined;

test.each([
  [/^You threw rock \d+ times in \d+\.$/, sometimes(0.35, () => ROCK)],
  [/^After winning you kept the same/, sometimes(0.6, (t) => (won(t) ? t.friend : undefined))],
  [/^You switched to what beats your last/, sometimes(0.35, (t) => beat(t.friend))],
  [/^You threw what beats my last gesture/, sometimes(0.35, (t) => beat(t.computer))],
  [/^After losing you threw paper/, sometimes(0.7, (t) => (lost(t) ? PAPER : undefined))],
  [
    /^You kept the same gesture only \d+ times/,
    sometimes(0.6, (t, _, random) => (t.friend + 1 + random.below(2)) % 3),
  ],
  [
    /^After losing with rock you threw paper (\d+) times in \1\.$/,
    sometimes(1, (t) => (lost(t) && t.friend === ROCK ? PAPER : undefined)),
  ],
  [
    /^After throwing paper and then paper you threw rock/,
    sometimes(1, (t, before) => (t.friend === PAPER && before.friend === PAPER ? ROCK : undefined)),
  ],
])('100 rounds usually show the habit %s', (sentence, habit) => {
  const named = namedIn(50, rps, { habit }).filter((text) => sentence.test(text));
  expect(named.length).toBeGreaterThan(30);
});

test('a favourite shows among 101 gestures', () => {
  const game = builtIn('rps101');
  const [named] = namedIn(1, game, { habit: sometimes(0.15, () => 7) });
  expect(named).toContain(`You threw ${game.gestures[7]} `);
});

test('a million throws are counted', () => {
  const random = seededRandom(1);
  const log = Array.from({ length: 1e6 }, () => ({ computer: random.below(3), friend: ROCK }));
  expect(habitsIn(rps, log).strongest).toBe('You threw rock 1,000,000 times in 1,000,000.');
});

test('the line is where the exact two-sided binomial test draws it', () => {
  const named = (times) =>
    strongestHabit(
      [[{ when: '', action: 'won', successes: times, trials: 100, chances: [0.5] }]],
      voiceOf(setupOf('rps'), 1),
    );
  expect([0, 39, 40, 60, 61].map(named)).toEqual([
    'You never won in 100 throws.',
    'You won only 39 times in 100.',
    undefined,
    undefined,
    'You won 61 times in 100.',
  ]);
});

test('each of two people has habits of their own, told by name', () => {
  const random = seededRandom(3);
  const log = [[0, 0]];
  while (log.length < 60) log.push([log.at(-1)[1], random.below(3)]);
  const record = recordOf(setupOf('rps', { players: twoPeople(['al', 'Bo']) }), log);
  expect(habitsOf(record, 0).strongest).toBe("al copied Bo's last gesture 59 times in 59.");
  expect(habitsOf(record, 1).strongest).toBeUndefined();
});

test('the running score is in points, from either side', () => {
  const record = played('rs rr rp', { game: withPoints(3, 7, 1) });
  expect(habitsOf(record, 0)).toMatchObject({ counts: [3, 0, 0], runningScore: [3, -4] });
  expect(habitsOf(record, 1)).toMatchObject({ counts: [1, 1, 1], runningScore: [-3, 4] });
});
