import { describe, expect, test } from 'vitest';
import { Match } from '../../../source/domain/gestures/match.js';
import { simulate } from '../../../source/domain/gestures/simulation.js';
import { THINKER_IDS } from '../../../source/domain/gestures/thinkers/registry.js';
import { parseRules } from '../../../source/domain/keeper/parse-rules.js';
import { gameCalled, setupOf } from '../../support/matches.js';

function played(match, throws) {
  for (let count = 0; count < throws && !match.over; count++) match.play(match.log.length % 3);
  return match;
}

test.each([
  ['rps', 'RPS', ['0-+', '+0-', '-+0']],
  ['rpskl', 'RPSKL', ['0-+-+', '+0-+-', '-+0-+', '+-+0-', '-+-+0']],
  ['rpsfw', 'RPSFW', ['0-+-+', '+0--+', '-+0-+', '+++0-', '---+0']],
  ['rpmfw', 'RPMFW', ['0-+-+', '+0--+', '-+000', '++00-', '--0+0']],
])('every cell of %s scores as its table says', (id, keys, rows) => {
  expect(gameCalled(id).keys.join('').toUpperCase()).toBe(keys);
  const scored = rows.map((row, computer) =>
    [...row].map((_, friend) => {
      const { tally } = new Match(setupOf(id), { past: [{ computer, friend }] });
      return '+'.repeat(tally.computerWins) + '-'.repeat(tally.friendWins) + '0'.repeat(tally.ties);
    }),
  );
  expect(scored.map((row) => row.join(''))).toEqual(rows);
});

test('ties are thrown again, and nothing is thrown after the last round', () => {
  const match = played(new Match(setupOf('rps')), Infinity);
  expect(match.tally.rounds).toBe(100);
  expect(match.tally.ties).toBeGreaterThan(0);
  expect(match.log).toHaveLength(100 + match.tally.ties);
  expect(() => match.play(0)).toThrow('over');
});

test('a game of nothing but ties is refused', () => {
  const game = parseRules('{ "gestures": ["a", "b"], "unlisted": "tie" }');
  expect(() => new Match(setupOf('rps', { game }))).toThrow('every throw is a tie');
});

describe.each(THINKER_IDS)('against %s', (thinker) => {
  const setup = setupOf('rpsfw', { thinker });

  test('a seed repeats the match, and another does not', () => {
    const { log } = played(new Match(setup), 60);
    expect(played(new Match(setup), 60).log).toEqual(log);
    expect(played(new Match({ ...setup, seed: 8 }), 60).log).not.toEqual(log);
  });

  test('the answer is the same whatever it answers', () => {
    const { log } = played(new Match(setup), 40);
    for (let length = 0; length < 40; length += 3) {
      const past = log.slice(0, length);
      const answers = [0, 1, 2, 3, 4].map(
        (friend) => new Match(setup, { past }).play(friend).computer,
      );
      expect(answers).toEqual(Array(5).fill(log[length].computer));
    }
  });

  test('a resumed match goes on as the unbroken one would', () => {
    const past = played(new Match(setup), 25).log;
    expect(played(new Match(setup, { past }), 35).log).toEqual(played(new Match(setup), 60).log);
  });
});

test('twin Thinkers do not mirror each other, and need no log', () => {
  const match = new Match(setupOf('rps', { thinker: 'uniform' }), { keepsLog: false });
  let throws = 0;
  simulate(match, 'uniform', () => throws++);
  expect([match.tally.rounds, match.tally.throws, match.log]).toEqual([100, throws, []]);
});
