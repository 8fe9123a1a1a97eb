import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeGame, writeTurns } from '#domain/pong/notation.js';
import { readGame, readOpening } from '#domain/pong/reading.js';
import { replay } from '#domain/pong/replay.js';
import { houseRules, overkill, partyPong, tables } from './reference.js';

test.each([
  'Team 2 Wins: 1:A 2:AB ',
  '  team 2 wins :  1:a\t2 : ab\r\n',
  'TEAM2WINS:1:A2:AB',
  '1:A 2:AB',
])('%j is read as the same game', (text) => {
  expect(writeGame(readGame(partyPong, 2, text))).toBe('Team 2 Wins: 1:A 2:AB ');
});

test.each([
  ['Team 2 Wins: 1:A 2:AB+ ', 'turn 2 takes 3 cups from a team that has 2', 1],
  ['Team 1 Wins: 1:A 2:AB ', 'Team 2 won this game', 2],
  ['Team 3 Wins: 1:AB ', 'Team 1 won this game', 1],
  ['Team 1 Wins: 1:A ', 'the game is not over (it stands at 2 v 1)', 1],
  ['Team 1 Wins: 1:AB 2:A ', 'turn 2 comes after the game is over', 1],
  ['Team 1 Wins: 1:A 1:A ', 'turn 2 belongs to Team 2, not Team 1', 1],
  ['Team 1 Wins: 1:Q ', 'turn 1 has the play "Q", which is not A, B, AB, AB+ or X', 0],
  ['Team 1 Wins: 1:A X ', 'turn 2 should look like 2:A, not "X"', 1],
])('%j is not a game: %s', (text, problem, legalTurns) => {
  expect(readGame(partyPong, 2, text)).toMatchObject({ problem, turns: { length: legalTurns } });
});

test('a team that overshoots its own cups is the one named', () => {
  const rules = houseRules([
    ['A', 1],
    ['X', 0, 2],
  ]);
  expect(readGame(rules, 2, '1:A 2:X').problem).toBe('turn 2 takes 2 cups from a team that has 1');
});

test('letter case is not guessed between codes that differ in nothing else', () => {
  const rules = houseRules([
    ['Ab', 1],
    ['aB', 1],
  ]);
  expect(readGame(rules, 1, '1:ab').problem).toContain('which is not Ab or aB');
});

test('every game reads back as it was written, even with its spaces taken out', () => {
  fc.assert(
    fc.property(tables, ({ rules, cups, lines }) => {
      const some = lines.slice(-100);
      expect(some.map((line) => writeGame(readGame(rules, cups, line)))).toEqual(some);
      const squeezed = some.map((line) => readGame(rules, cups, line.replaceAll(' ', '')));
      expect(squeezed.map(writeGame)).toEqual(some);
    }),
  );
});

test('an opening need not finish the game, but must keep to the rules', () => {
  expect(writeTurns(readOpening(partyPong, 5, ' 1:a  2:x').turns)).toBe('1:A 2:X ');
  expect(readOpening(partyPong, 5, '')).toMatchObject({ turns: [], problem: undefined });
  expect(readOpening(partyPong, 1, '1:AB').problem).toBe(
    'turn 1 takes 2 cups from a team that has 1',
  );
});

test('a replay keeps the score and tells each turn', () => {
  const { turns } = readGame(partyPong, 5, 'Team 1 Wins: 1:A 2:A 1:A 2:X 1:A 2:AB+ 1:A ');
  const replayed = replay(partyPong, 5, turns);
  expect(replayed.map(({ cups }) => cups.join('v')).join(' ')).toBe('5v4 4v4 4v3 4v2 4v1 1v1 1v0');
  expect(replayed[3]).toMatchObject({
    team: 2,
    description: 'Team 2 throws: both players miss. Team 2 loses 1 cup.',
  });
});

test('a replay stops at 0 cups when an overshoot wins, and needs no words for a play', () => {
  expect(replay(overkill, 1, [overkill.plays[3]])[0].cups).toEqual([1, 0]);
  const rules = houseRules([['D', 2]]);
  expect(replay(rules, 2, rules.plays)[0].description).toBe(
    'Team 1 plays D. Team 2 is out of cups.',
  );
});
