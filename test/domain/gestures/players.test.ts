import { expect, test } from 'vitest';
import { Length } from '#domain/gestures/length.js';
import { Match } from '#domain/gestures/match.js';
import { playMatch, replaying, thinkerFor } from '#domain/gestures/players.js';
import { gameCalled, setupOf } from '../../support/matches.js';

const rps = gameCalled('rps');
const always = (choose) => ({ choose, observe() {} });

test('both Players choose before either is told, and each is told from its own side', async () => {
  const events = [];
  const spy = (name, answer) => ({
    choose() {
      events.push(`${name} chooses`);
      return answer;
    },
    observe: (mine, theirs) => events.push(`${name} sees ${mine} against ${theirs}`),
  });
  const match = new Match(rps, new Length({ rounds: 1 }));
  await playMatch(match, [spy('A', Promise.resolve(2)), spy('B', 1)], {
    afterThrow: (thrown) => void events.push(`then ${thrown}`),
  });
  expect(events).toEqual([
    'A chooses',
    'B chooses',
    'A sees 2 against 1',
    'B sees 1 against 2',
    'then 2,1',
  ]);
  expect(match.log).toEqual([[2, 1]]);
});

test('a match can be stopped while a Player is still choosing', async () => {
  const [match, stop] = [new Match(rps, new Length({ rounds: 1 })), new AbortController()];
  const playing = playMatch(match, [always(() => 0), always(() => new Promise(() => {}))], stop);
  stop.abort();
  await playing;
  expect(match.log).toEqual([]);
});

test('play waits for what afterThrow returns', async () => {
  const match = new Match(rps, new Length({ throws: 2 }));
  let goOn;
  const afterThrow = () => (goOn ? undefined : new Promise((resolve) => (goOn = resolve)));
  const playing = playMatch(match, [always(() => 0), always(() => 0)], { afterThrow });
  expect(match.log).toHaveLength(1);
  goOn();
  await playing;
  expect(match.log).toHaveLength(2);
});

test.each([
  ['fails', () => Promise.reject(new Error('crashed')), 'crashed'],
  ['throws what the game lacks', () => 7, 'not 7'],
])('a Player that %s ends the match with that error', async (_, choose, message) => {
  const match = new Match(rps, new Length({ rounds: 1 }));
  await expect(playMatch(match, [always(() => 0), always(choose)])).rejects.toThrow(message);
});

test('twin Thinkers do not mirror each other, and their match can be replayed', async () => {
  const setup = setupOf('rps');
  const [match, again] = [1, 2].map(() => new Match(rps, new Length({ throws: 60 })));
  await playMatch(
    match,
    [0, 1].map((side) => thinkerFor('uniform', setup, side)),
  );
  expect(match.score.rounds).toBeGreaterThan(30);
  await playMatch(
    again,
    [0, 1].map((side) => replaying(match.log, side)),
  );
  expect(again.log).toEqual(match.log);
});
