import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalogue } from '#domain/pong/catalogue.js';
import { verifyListing } from '#features/pong/model/verify/verify.js';
import { firstFault } from '#features/pong/report/first-fault.js';
import { verdictAsJson } from '#features/pong/report/verdict.js';
import { asListing, buggyGames, partyPong } from '../../../domain/pong/reference.js';

const games = (cups, bugs = []) => buggyGames(partyPong, cups, bugs);
const verify = (lines, options = {}) =>
  verifyListing(new Catalogue(partyPong, options.cups ?? 3), [asListing(lines)], options);
const diagnosisOf = (lines, options) =>
  verdictAsJson(verify(lines, options)).diagnosis.map(({ text }) => text);

const replacing = (right, wrong) => games(3).map((line) => line.replaceAll(right, wrong));
const reversed = (line) =>
  line.slice(0, 13) +
  line
    .match(/\d:\S+ /g)
    .reverse()
    .join('');

const MISTAKES = [
  ['2:B is written as 2:A.', replacing('2:B ', '2:A ')],
  ['AB+ is written as AB.', replacing('AB+', 'AB')],
  ['2:X is written as 1:X.', replacing('2:X', '1:X')],
  ["Team 2's turns are written as Team 1's.", replacing('2:', '1:')],
  ["X is written with the other team's number.", replacing(/\d(?=:X)/g, (team) => 3 - team)],
  ['The turns of each game are written last first.', games(3).map(reversed)],
  ['Every game is printed twice.', [...games(3), ...games(3)]],
  ['Every game is printed twice.', games(3).flatMap((line) => [line, line])],
  [
    'The games for fewer cups are there too, as if left from an earlier call.',
    [1, 2, 3].flatMap((cups) => games(cups)),
  ],
  ['The space after 1:AB is missing.', replacing('1:AB ', '1:AB')],
  ['The space after 1:X and 2:X is missing.', replacing('X ', 'X')],
];

test.each(MISTAKES)('%s', (text, lines) => {
  expect(diagnosisOf(lines)).toEqual([text]);
  expect(diagnosisOf(lines.toReversed())).toEqual([text]);
});

test('with one line in the place of another, none of these is named', () => {
  fc.assert(
    fc.property(fc.constantFrom(...MISTAKES), fc.nat(), fc.nat(), ([, lines], from, to) => {
      const changed = lines.with(to % lines.length, lines[from % lines.length]);
      fc.pre(changed[to % lines.length] !== lines[to % lines.length]);
      expect(diagnosisOf(changed)).toEqual([]);
    }),
    { numRuns: 60, seed: 19 },
  );
});

test('spaces that are missing after two plays are not put down to one', () => {
  expect(diagnosisOf(replacing(/(X|AB\+) /g, '$1'))).toEqual([
    'The trailing space is missing and the spacing is wrong.',
  ]);
});

const ONE_CUP = games(1);

test.each([
  [[`[${ONE_CUP.join(', ')}]`], 'The games are printed as one list, not a game a line.'],
  [['Here they are:', ...ONE_CUP], 'There is text that is not a game.'],
])('%j passes, unless the exact form is asked for', (lines, text) => {
  expect(verify(lines, { cups: 1 }).ok).toBe(true);
  expect(verify(lines, { cups: 1, isStrict: true }).ok).toBe(false);
  expect(diagnosisOf(lines, { cups: 1, isStrict: true })).toEqual([text]);
  expect(verify(lines, { cups: 1, isStrict: true, lenient: true }).ok).toBe(true);
});

test.each([
  [ONE_CUP, []],
  [ONE_CUP.slice(0, 2), ['Missing: "Team 2 Wins: 1:X "']],
  [
    games(1, [{ kind: 'overshoot' }]),
    [
      'Line 3:    "Team 1 Wins: 1:AB "',
      'Next game: "Team 2 Wins: 1:X "',
      'Turn 1 takes 2 cups from a team that has 1.',
    ],
  ],
  [
    [ONE_CUP[2], ONE_CUP[2], ONE_CUP[0]],
    [
      'Line 2:  "Team 2 Wins: 1:X "',
      'Missing: "Team 1 Wins: 1:B "',
      'An earlier line has this game already.',
    ],
  ],
  [
    [ONE_CUP[2], ONE_CUP[0].trim(), ONE_CUP[1]],
    [
      'Line 2:   "Team 1 Wins: 1:A"',
      'Expected: "Team 1 Wins: 1:A "',
      'The trailing space is missing.',
    ],
  ],
  [
    ['A', 'B'],
    ['Line 1:   "A"', 'Expected: "Team 1 Wins: 1:A "', 'There is text that is not a game.'],
  ],
])('the first fault of %j stands beside the right line', (lines, shown) => {
  expect(firstFault(verify(lines, { cups: 1 }))).toEqual(shown);
});
