import { expect, test } from 'vitest';
import { fixture } from '../support/command.js';
import {
  friendThrows,
  KEY,
  lastSaved,
  pasted,
  Player,
  tableOf,
  tableOn,
} from '../support/journey.js';

// eslint-disable-next-line no-control-regex -- colour codes start with an escape
const COLOUR = /\x1b\[[349]\dm/;

const play = (options, game = 'rps', ...flags) =>
  new Player(['play', game, '--rounds', '20', ...flags], options).sees('Round 1 of');

/** The columns in which a row has upright rules, as the terminal itself placed them. */
function uprights({ terminal }, row) {
  const line = terminal.buffer.active.getLine(row);
  const columns = Array.from({ length: terminal.cols }, (_, column) => column);
  return columns.filter((column) => line.getCell(column).getChars() === '│').join();
}

test.each([
  [80, 24],
  [60, 20],
  [200, 60],
])('a whole match at %i by %i', async (...size) => {
  const player = await play({ size }, 'rpskl');
  await player.press('rpskl'.repeat(40)).sees('[Summary]', 'fair coin');
  expect(tableOn(player)).toEqual(tableOf(lastSaved()));
});

test('a huge terminal has the screen in its middle', async () => {
  const { rows } = await play({ size: [200, 60] });
  expect(rows.findIndex(Boolean)).toBe(10);
  expect(rows[12]).toMatch(/^ {40}╭.{118}╮$/);
});

test('a tiny one is asked to grow, and nothing is thrown blind', async () => {
  const player = await new Player(['play', 'rps'], { size: [20, 5] }).sees('enlarge');
  expect(await player.press('rps', KEY.ctrlC).ends()).toMatchObject({ exitCode: 0 });
  expect(player.scrollback.trim()).toBe('');
});

test('shrinking and growing mid-match loses nothing', async () => {
  const player = await play();
  await player.press('rp').sees('Throw 2', 'Score');
  await player.resize(50, 16).sees(/╭─ Throw 2 ─{38}╮\n/);
  await player.resize(20, 5).sees('enlarge');
  await player.resize(120, 36).sees(/╭.{118}╮/, 'Score');
  await player.press('s').sees('Throw 3');
  expect(friendThrows()).toEqual(['rock', 'paper', 'scissors']);
});

test.each([
  [{}, true],
  [{ CI: 'true' }, true],
  [{ NO_COLOR: '1' }, false],
  [{ FORCE_COLOR: '0' }, false],
  [{ FORCE_COLOR: '1' }, true],
])('with %j, colour is %s, and bold and inverse stay', async (env, coloured) => {
  const player = await play({ env });
  await player.press('r'.repeat(200)).sees('[Summary]');
  expect(COLOUR.test(player.output)).toBe(coloured);
  for (const boldOrInverse of ['\x1b[1m', '\x1b[7m'])
    expect(player.output.includes(boldOrInverse)).toBe(true);
});

test('--ascii draws with ASCII alone', async () => {
  const player = await play({}, 'rpsfw', '--ascii');
  await player.press('f').sees('Throw 1', '###');
  await player.press('w'.repeat(200)).sees('[Summary]', '+---');
  expect([...player.output].filter((character) => character > '~')).toEqual([]);
});

test('Caps Lock changes nothing, and a Cyrillic layout has the arrows', async () => {
  const player = await play();
  await player.press('RP', 'к').sees('"к" is not a gesture');
  await player.press(KEY.right, KEY.enter).sees('Throw 3');
  expect(friendThrows()).toEqual(['rock', 'paper', 'scissors']);
});

test('both Backspace codes rub out', async () => {
  const player = await play({}, 'rps101');
  await player.press('dragxx\x7f\b', KEY.enter).sees('Throw 1');
  expect(friendThrows()).toEqual(['dragon']);
});

test('pastes, mouse reports and unknown sequences throw nothing and are not shown', async () => {
  const player = await play();
  await player.press(pasted('rrr'), '\x1b[<0;9;9M\x1b[M rr\x1b[57;5~\x1bOP', 'p').sees('Throw 1');
  expect(friendThrows()).toEqual(['paper']);
  expect(player.screen).not.toMatch(/57;5|0;9;9/);
});

test.each(['wide-names.json', 'awkward-names.json'])('%s has straight borders', async (name) => {
  const player = await play({}, fixture(`rules/${name}`));
  const layouts = (pattern) =>
    new Set(player.rows.flatMap((row, at) => (pattern.test(row) ? uprights(player, at) : [])));
  await player.press(`${KEY.enter}${KEY.right}`.repeat(6)).sees('Throw 6');
  expect(layouts(/^│ [^╭│╰]*││/).size).toBe(1);
  await player.press(KEY.enter.repeat(200)).sees('[Summary]');
  expect(layouts(/\d │ .*\d │|Tot │/).size).toBe(1);
});
