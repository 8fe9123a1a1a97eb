import { expect, test } from 'vitest';
import { streakOf } from '#domain/gestures/highlights.js';
import { played, withPoints } from '../../support/matches.js';

test.each([
  ['', undefined],
  ['rr', undefined],
  ['rs', { side: 0, length: 1 }],
  ['rp rs rp ss rp rr', { side: 1, length: 2 }],
])('the streak after "%s"', (throws, streak) => {
  expect(streakOf(played(throws))).toEqual(streak);
});

const game = withPoints(1, 3, 1);

test.each([
  ['', { length: { firstTo: 2 } }, []],
  ['rp rr', { length: { firstTo: 2 } }, [1]],
  ['rp rs', { length: { firstTo: 2 } }, [0, 1]],
  ['rp rs rs', { length: { firstTo: 2 } }, []],
  ['rs rs sr', { length: { firstTo: 5 }, game }, [0]],
  ['rs rp', { length: { race: [2, 3] }, game }, [0]],
  ['rs', { length: { bestOf: 3 }, game }, [0]],
  ['rs rp', { rounds: 3 }, [0, 1]],
  ['rs rp', { rounds: 4 }, []],
  ['rs rs', { rounds: 3 }, []],
  ['rs', { rounds: 2 }, [0]],
  ['rs rs', { rounds: 3, game }, [0, 1]],
  ['rr', { length: { throws: 2 } }, [0, 1]],
])('match point after "%s", case %#', (throws, terms, sides) => {
  const { setup, score } = played(throws, terms);
  expect(setup.length.atMatchPoint(setup.game, score)).toEqual(sides);
});
