import { expect, test } from 'vitest';
import { analysisOf } from '#domain/gestures/solver/analysis.js';
import { asText } from '#report/text.js';
import { adviceFor } from '#features/analysis/model/advice.js';
import { adviceReport, changeSentence, outcomesFinding } from '#features/analysis/report/advice.js';
import {
  cyclic,
  gameOf,
  ladder,
  ring,
  rpsWith,
  WELL,
} from '../../../domain/gestures/solver/games.js';

const textOf = (game) => asText(adviceReport(game, analysisOf(game), adviceFor(game))).join('\n');

test('gives both kinds of advice', () => {
  expect(textOf(gameOf(WELL, ['rock', 'paper', 'scissors', 'well']))).toMatchInlineSnapshot(`
    "Test: balance

    Not balanced: rock is never worth throwing. Changing 1 outcome makes every
    gesture worth throwing.

      1. Let rock tie with paper, instead of losing.
         One of many best plays is then rock 1/5, paper 2/5, scissors 1/5 and well
         1/5.

      2. Let scissors tie with well, instead of losing.
         One of many best plays is then rock 1/5, paper 1/5, scissors 2/5 and well
         1/5.

      3. Let rock tie with well, instead of losing.
         One of many best plays is then rock 1/6, paper 1/3, scissors 1/3 and well
         1/6.

    Not fair. A rise of 4 points in all makes it fair, with who beats whom
    unchanged, and no smaller rise can.

      Let rock beat scissors for 2 points, not 1.
      Let paper beat well for 2 points, not 1.
      Let scissors beat paper for 3 points, not 1.

    To try a suggestion, open the game with "throwdown rules edit" and press b."
  `);
});

test.each([
  ['a sound game', cyclic(3), /throwing\.\n\nFair: no points need to change\.$/],
  ['a unique, even result', ladder(3), 'Best play is then 1/3 each.'],
  ['a proof', ladder(5), /Changing\s2\soutcomes\s[^.]*and\sno\sfewer\scan\./],
  ['a hopeless gesture', ladder(3), 'no rise in points can make it so: g0 never loses.'],
  ['a result with no wins', ladder(2), 'Every throw is then a tie'],
  [
    'a rise from more than 1',
    rpsWith(3, 6, 6),
    /A rise of 3 points.*g0 beat g2 for 6 points, not 3/s,
  ],
])('tells of %s', (_, payoffs, expected) => {
  expect(textOf(gameOf(payoffs))).toMatch(expected);
});

test('says when the fewest are not proved', () => {
  const advice = { outcomes: [{ changes: [{}, {}] }], fewest: false };
  expect(outcomesFinding(gameOf(ladder(9)), advice)).toMatch(/2 outcomes .* not proved/);
});

test.each([
  [ring(4), 0, 1, -1, 'Let g1 beat g0, instead of losing.'],
  [ring(4), 0, 1, 0, 'Let g1 tie with g0, instead of losing.'],
  [ring(4), 0, 2, 1, 'Let g0 beat g2, instead of tying.'],
  [rpsWith(2, 5, 1), 0, 1, 1, 'Let g0 beat g1 for 1 point, instead of losing.'],
])('tells a change from the side that gains (%#)', (payoffs, gesture, against, outcome, said) => {
  expect(changeSentence(gameOf(payoffs), { gesture, against, outcome })).toBe(said);
});
