import { expect, test } from 'vitest';
import { cycleOf } from '#domain/gestures/cycle.js';
import * as large from './large-files.js';
import { problemsIn, read, wins } from './support.js';

const RPS_WINS = ['paper>rock', 'rock>scissors', 'scissors>paper'];
const OTHER_TABLE = 'Options:\n\n| Option | Default |\n|---|---|\n| size | 3 |\n\n';

test.each(Object.keys(large.RINGS))('255 Cyrillic names are read as %s', (format) => {
  const names = large.namesIn(large.CYRILLIC, 255);
  const game = read(large.RINGS[format](names));
  expect([game.gestures, cycleOf(game)]).toEqual([names, 'next']);
});

test.each([
  ['1,000 tables', large.manyTables(1000)],
  ['10,000 headings', large.manyHeadings(10_000)],
  ['a paragraph of 3,000 lines', large.longReadme(3000)],
  ['200 literals', large.longProgram(100)],
  ['99 other tables', OTHER_TABLE.repeat(99) + large.RPS_TABLE],
])('the rules are found among %s', (_, text) => expect(wins(read(text))).toEqual(RPS_WINS));

test('a rule table after many others is still checked against the prose', () => {
  const text = `${OTHER_TABLE.repeat(30)}${large.RPS_TABLE}\nRock beats paper.\n`;
  expect(problemsIn(text)).toEqual([expect.stringMatching(/each beat the other/)]);
});

test('the largest table is checked against the prose, however many smaller ones come first', () => {
  const larger = `
| | rock | paper | scissors | well |
|-|-|-|-|-|
| rock | tie | lose | win | lose |
| paper | win | tie | lose | win |
| scissors | lose | win | tie | lose |
| well | win | lose | win | tie |
`;
  const text = `# Rules\n\n${`${large.RPS_TABLE}\n`.repeat(4)}${larger}\nRock beats well.\n`;
  expect(problemsIn(text)).toEqual([expect.stringMatching(/each beat the other/)]);
});

test.each([
  ['200,000 sentences on a line', large.oneLine(200_000), /^1: .*at most 255/],
  // Parsed in full, this would be taken for the game at its end.
  ['too many names at the start', `${large.oneLine(20_000)}\n\nOr:\n${large.RPS}`, /at most 255/],
  ['2,000 rows', large.manyRows(2000), /^257: .*at most 255/],
  ['a README of 1.1 MB', large.longReadme(18_000), /at most 200,000 characters/],
  ['a long README that starts with HTML', `<p>\n${large.longReadme(4000)}`, /at most 200,000/],
  ['20,000 literals', large.longProgram(10_000), /300 literals/],
  ['a program of 600 KB', large.longProgram(22_000), /at most 500,000 characters/],
  ['rules after 200 tables', OTHER_TABLE.repeat(200) + large.RPS_TABLE, /at most 100 tables/],
])('%s: the one problem names the limit', (_, text, pattern) => {
  expect(problemsIn(text)).toEqual([expect.stringMatching(pattern)]);
});
