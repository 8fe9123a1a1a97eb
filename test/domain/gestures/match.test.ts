import { expect, test } from 'vitest';
import { Length } from '#domain/gestures/length.js';
import { Match } from '#domain/gestures/match.js';
import { gameCalled, withPoints } from '../../support/matches.js';

const rps = gameCalled('rps');
const weighted = withPoints(1, 5, 1);

/** Throws are written as pairs of keys, side 0's first: "rs pp". */
function played(game, length, throws, options = {}) {
  const match = new Match(game, new Length(length), options);
  for (const pair of throws.split(' '))
    match.record([...pair].map((key) => game.keys.indexOf(key)));
  return match;
}

test.each([
  ['rps', 'RPS', ['0-+', '+0-', '-+0']],
  ['rpskl', 'RPSKL', ['0-+-+', '+0-+-', '-+0-+', '+-+0-', '-+-+0']],
  ['rpsfw', 'RPSFW', ['0-+-+', '+0--+', '-+0-+', '+++0-', '---+0']],
  ['rpmfw', 'RPMFW', ['0-+-+', '+0--+', '-+000', '++00-', '--0+0']],
])('every cell of %s scores as its table says', (id, keys, rows) => {
  const game = gameCalled(id);
  expect(game.keys.join('').toUpperCase()).toBe(keys);
  const scored = game.keys.map((a) =>
    game.keys.map((b) => {
      const { wins, ties } = played(game, { rounds: 1 }, a + b).score;
      return '+'.repeat(wins[0]) + '-'.repeat(wins[1]) + '0'.repeat(ties);
    }),
  );
  expect(scored.map((row) => row.join(''))).toEqual(rows);
});

test.each([
  ['rounds, of which a tie is none', rps, { rounds: 3 }, 'rs rr rp pp', 'rp', 1],
  ['rounds that are drawn', rps, { rounds: 2 }, 'rs', 'rp', undefined],
  ['throws, of which a tie is one', rps, { throws: 3 }, 'rs rr', 'pp', 0],
  ['first to', rps, { firstTo: 2 }, 'rs rp ss', 'rs', 0],
  ['first to, in points', weighted, { firstTo: 4 }, 'rs rs rs', 'rp', 1],
  ['best of, in which points do not count', weighted, { bestOf: 3 }, 'pr sr', 'sr', 1],
  ['rounds that are won on points', weighted, { rounds: 3 }, 'rs rs', 'rp', 1],
  ['a race won from behind', rps, { race: [2, 4] }, 'rp rp rp rs', 'rs', 0],
  ['a race, in which points do not count', weighted, { race: [2, 2] }, 'pr sr', 'sr', 1],
])(
  'a match ends with its last throw and no sooner: %s',
  (_, game, length, before, last, winner) => {
    expect(played(game, length, before).over).toBe(false);
    const match = played(game, length, `${before} ${last}`);
    expect([match.over, match.length.progress(match.score)]).toEqual([true, 1]);
    expect(match.length.winnerOf(match.score)).toBe(winner);
    expect(() => match.record([0, 0])).toThrow('over');
  },
);

test('a race that is cut short has no winner', () => {
  const { length, score } = played(rps, { race: [4, 10] }, 'rs rs');
  expect(length.winnerOf(score)).toBeUndefined();
});

test('the score keeps rounds apart from points, with or without a log', () => {
  const throws = 'pr rs rp rp ss';
  const { score, log } = played(weighted, { rounds: 9 }, throws);
  expect(score).toMatchObject({ wins: [2, 2], points: [6, 10], ties: 1, rounds: 4, throws: 5 });
  expect(log.join(' ')).toBe('1,0 0,2 0,1 0,1 2,2');
  expect(played(weighted, { rounds: 9 }, throws, { keepsLog: false })).toMatchObject({
    score,
    log: [],
  });
});

test.each([[[0, 7]], [[3, 0]], [[-1, 0]], [[0.5, 1]], [[0]]])(
  '%j is no throw, and costs nothing',
  (pair) => {
    const match = new Match(rps, new Length({ rounds: 1 }));
    expect(() => match.record(pair)).toThrow('has the gestures 0 to 2');
    expect([match.score.throws, match.log]).toEqual([0, []]);
  },
);

test('a game of nothing but ties is refused', () => {
  const game = { ...rps, matrix: rps.matrix.map((row) => row.map(() => 0)) };
  expect(() => new Match(game, new Length({ rounds: 1 }))).toThrow('every throw is a tie');
});
