import { setImmediate } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { ForfeitError } from '#domain/gestures/forfeits.js';
import { twoPeople } from '#domain/gestures/setup.js';
import { THINKER_IDS, THINKERS } from '#domain/gestures/thinkers/registry.js';
import { Session } from '#features/play/session.js';
import { setupOf, throwInTurn } from '../../support/matches.js';

describe.each(THINKER_IDS)('against %s', (thinker) => {
  const setup = setupOf('rpsfw', { thinker });
  const logOf = async (session, throws) => (await throwInTurn(session, throws)).log;

  test('a seed repeats the match, and another does not', async () => {
    const log = await logOf(new Session(setup), 60);
    expect(await logOf(new Session(setup), 60)).toEqual(log);
    expect(await logOf(new Session(setup.withSeed(8)), 60)).not.toEqual(log);
  });

  test('a resumed match goes on as the unbroken one did, whatever is thrown next', async () => {
    const log = await logOf(new Session(setup), 40);
    expect(await logOf(new Session(setup, { past: log.slice(0, 25) }), 15)).toEqual(log);
    for (const gesture of setup.game.gestures.keys()) {
      const session = new Session(setup, { past: log.slice(0, 39) });
      await session.throw(1, gesture);
      expect(session.log[39]).toEqual([log[39][0], gesture]);
    }
  });
});

test('throws that nobody waits for count in order, up to the end, within microtasks', async () => {
  const session = new Session(setupOf('rps', { length: { throws: 1000 } }));
  const gestures = Array.from({ length: 1010 }, (_, at) => (at * at) % 3);
  const nextTurn = setImmediate();
  for (const gesture of gestures) void session.throw(1, gesture);
  await nextTurn;
  expect(session.log.map(([, mine]) => mine)).toEqual(gestures.slice(0, 1000));
  expect(session).toMatchObject({ over: true, finished: true });
});

test.each([0, 1])(
  'of two people, side %i may lock in first and cannot take it back',
  async (first) => {
    const session = new Session(setupOf('rps', { players: twoPeople() }));
    await session.throw(first, 2);
    await session.throw(first, 1);
    expect([session.hasThrown(first), session.hasThrown(1 - first), session.log]).toEqual([
      true,
      false,
      [],
    ]);
    await session.throw(1 - first, 0);
    expect(session.log).toEqual([first === 0 ? [2, 0] : [0, 2]]);
    expect([session.hasThrown(0), session.hasThrown(1)]).toEqual([false, false]);
  },
);

test("a gesture that the game lacks, or a throw for the Thinker's side, costs nothing", async () => {
  const session = new Session(setupOf('rps'));
  await expect(session.throw(1, 7)).rejects.toThrow('not 7');
  await expect(session.throw(0, 1)).rejects.toThrow('not played by a person');
  await session.throw(1, 2);
  expect(session.log).toEqual([[expect.any(Number), 2]]);
});

test('a long match is replayed between other work, and leaving stops that at once', async () => {
  const past = Array(500_000).fill([0, 0]);
  const session = new Session(setupOf('rps', { thinker: 'learner' }), { past });
  expect(session.score.throws).toBe(500_000);
  const early = session.progress;
  await vi.waitUntil(() => session.progress > early, { interval: 1 });
  const waiting = session.throw(1, 0);
  session.leave();
  const reached = session.progress;
  await Promise.all([session.ready, waiting, setImmediate()]);
  expect(reached).toBeLessThan(1);
  expect([session.progress, session.log.length, session.finished]).toEqual([
    reached,
    500_000,
    false,
  ]);
});

test('a match of nothing but ties ends at the limit on throws, and says so', async () => {
  const past = Array(2_999_999).fill([0, 0]);
  const session = new Session(setupOf('rps', { players: twoPeople() }), { past });
  await session.ready;
  expect(session).toMatchObject({ progress: 1, finished: false, warning: undefined });
  await Promise.all([session.throw(0, 0), session.throw(1, 0)]);
  expect(session).toMatchObject({
    finished: true,
    warning: 'The match ends here, at the limit of 3,000,000 throws.',
  });
});

test('the forecast is the one made before the last throw, and the next is kept back', async () => {
  // It expects the last gesture again, and so would be right every time if it were asked too late.
  const odds = [1, 0, 0];
  const create = vi.spyOn(THINKERS.learner, 'create').mockReturnValueOnce({
    choose: () => 0,
    observe: (_, theirs) => void (odds.fill(0)[theirs] = 1),
    forecast: () => odds,
  });
  const session = new Session(setupOf('rps', { thinker: 'learner' }), { past: [[0, 1]] });
  create.mockRestore();
  await session.ready;
  const shown = [session.forecast];
  for (const gesture of [2, 0]) {
    await session.throw(1, gesture);
    shown.push(session.forecast);
  }
  expect(shown).toEqual([undefined, [0, 1, 0], [0, 0, 1]]);
});

test('a program takes its time, and when it fails the match ends with the reason', async () => {
  const answers = [
    () => setImmediate(2),
    () => Promise.reject(new ForfeitError('failed: no luck')),
  ];
  const program = { choose: () => answers.shift()(), observe() {} };
  const players = [{ kind: 'program', name: 'bot.py' }, { kind: 'person' }];
  const session = new Session(setupOf('rps', { players }), {
    bot: { name: 'bot.py', start: () => program },
  });
  await session.throw(1, 0);
  await session.throw(1, 1);
  expect(session).toMatchObject({
    log: [[2, 0]],
    finished: true,
    warning: 'bot.py forfeits at throw 2: it failed: no luck.',
  });
});
