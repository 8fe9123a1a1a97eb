import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { KEY, openApp, pasted } from '../../support/app.js';
import { pressButton } from '../../support/arrows.js';
import { fixture, home, throwdown } from '../../support/command.js';

const { down, left, enter, esc, tab, end } = KEY;
const pick = (path) =>
  openApp({ screen: 'pongMenu' }, [100, 24]).press(down, enter, pasted(path), enter);
const listOf = (...args) => throwdown(['pong', 'list', ...args]).stdout;
const file = () => join(home(), 'mine.txt');

function check(text) {
  writeFileSync(file(), text);
  return pick(file());
}

test.each(['two-cups.txt', 'powershell.txt'])(
  '%s fails for the cups that are set, and passes for those that are guessed',
  async (name) => {
    const asked = () => pick(fixture(`pong/${name}`)).sees('❯ 3 cups, as set', '2 cups, a guess');
    await (await asked()).press(enter).sees('FAIL', 'starts with 2 cups, not 3');
    await (await asked()).press(down, enter).sees('PASS: all 22 games');
  },
);

test('a file can be dragged in', async () => {
  writeFileSync(file(), listOf('3'));
  await pick(`'${file()}' `).sees('PASS: all 195 games');
});

test('a folder that is missing leads nowhere', async () => {
  await pick('nowhere/').sees('There is no file or folder "nowhere/"');
});

test('the bug is named, and every illegal game is listed and replays to the wrong turn', async () => {
  const app = await check(listOf('3', '--rules', 'party-pong-overkill')).sees(
    '130 illegal',
    'it should not be allowed',
  );
  await app.press(enter).sees('1 of 130 illegal lines');
  await app.press(end).sees('130 of 130');
  await app
    .press(KEY.home, enter)
    .sees(
      'After turn 4, where the line goes wrong',
      '1 v 1',
      '1:A 2:A 1:A 2:A 1:AB',
      'Turn 5 takes 2 cups',
    );
  await app.press(left).sees('After turn 3');
});

test('missing and repeated games are listed, and replay whole', async () => {
  const app = await pick(fixture('pong/bad-faults.txt')).press(down, enter).sees('FAIL');
  await app.press(tab, down, enter, enter).sees('Number 17', 'Winner: Team 1!');
  await app
    .press(esc, tab, tab)
    .sees('1 of 1 repeated line', /❯ line 21 +Team 1 Wins: 1:A 2:A 1:A/);
});

test('of very many, it says that it lists the first', async () => {
  const app = await check(listOf('5', '--limit', '50'))
    .press(down, enter)
    .sees('19,055 missing');
  await app
    .press(tab, end)
    .sees('1,000 of 19,055 missing games (the first 1,000 are', 'game 1,050');
});

test('it can be checked again, and for other cups', async () => {
  const app = await check(listOf('2', '--limit', '21'))
    .press(down, enter)
    .sees('1 missing');
  writeFileSync(file(), listOf('2'));
  await (await pressButton(app, 'Check again')).sees('PASS');
  await (await pressButton(app, 'Cups')).press('3', enter).sees('3 cups', 'FAIL');
});

test.each([
  ['is missing', undefined, 'There is no file'],
  ['is empty', '', 'is not a listing'],
  ['is prose', 'Dear diary,\nwe won.\n', 'is not a listing'],
  ['is a PDF', '%PDF-1.4\n', 'is not plain text'],
])('a file that %s gets a sentence, and the picker stays open', async (_, text, sentence) => {
  await (text === undefined ? pick(file()) : check(text)).sees(
    sentence,
    'Your Java file, or a listing',
  );
});
