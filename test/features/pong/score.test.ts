import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KEY, openApp } from '../../support/app.js';
import { pointAtButton, pressButton } from '../../support/arrows.js';
import { fixture, home, throwdown } from '../../support/command.js';
import { gameCalled } from '../../support/matches.js';

const { up, down, enter, esc, end } = KEY;
const GAME_494 = 'Team 1 Wins: 1:A 2:A 1:A 2:X 1:A 2:AB+ 1:A ';
const PARTY_PONG = gameCalled('party-pong');
const score = (cups, game = PARTY_PONG) => openApp({ screen: 'score', game, cups });
const folder = () => join(home(), 'scores');
const withCodes = (codes) => ({
  ...PARTY_PONG,
  plays: codes.map((code) => ({ code, opponentLoses: 1, throwerLoses: 0 })),
});

test('takes plays by letter, digit or arrows, undoes them, and ends with the exact line', async () => {
  const app = await score(4).press('+', 'a1A3').sees('2 v 3', 'Team 1 to throw');
  await app.press('u', end, up, enter).sees('4 v 2', '1:A 2:A 1:A 2:X');
  await app.press('a4a').sees('1 v 0 · Winner: Team 1!', GAME_494);
  await app.press(enter).sees('Copied');
  expect(app.services.copy).toHaveBeenCalledWith(`${GAME_494}\n`);
  await app.press('u').sees('1 v 1', 'Team 1: 75.0%');
  await app.press('xn').sees('5 v 5', 'No turns yet');
  expect(readdirSync(folder())).toEqual([]);
});

test('a code is a key only if no command and no other play has that letter', async () => {
  const app = await score(9, withCodes(['U', 'm', 'M', 'Z']))
    .press('zmz')
    .sees('1:Z 2:Z');
  await app.press('u', '123').sees('1:Z 2:U 1:m 2:M');
  expect(app.screen).not.toContain('chance');
});

test('chance throws by the accuracies, which may change during the game', async () => {
  const app = await score(4).press('o', '0', esc, 'rr').sees('1:X 2:X', '3 v 3');
  await app.press('o', '100').sees('It stands at 3 v 3', 'Team 1: 100%');
  await app.press(esc, 'r').sees('Team 1 Wins: 1:X 2:X 1:AB+ ');
});

test("the teams' names are used everywhere but in the line, and are kept with the game", async () => {
  const app = await pressButton(score(2), 'Names');
  await app.press('Reds', enter, 'Blues', enter, 'a').sees('Blues to throw', '1 cup off Blues');
  await app.press('o').sees('Reds: 62.5%');
  await app.press(esc, esc).sees('❯ Resume Pong score', 'Reds 2 v 1 Blues');
  await app.press(enter, 'x').sees('Winner: Reds!', 'Team 1 Wins: 1:A 2:X');
  expect((await app.press(esc).sees('Menu')).screen).not.toContain('Resume');
});

test('only the last finished game is kept, and it hides no unfinished one', async () => {
  for (const [cups, keys] of [
    [5, 'a'],
    [1, 'a'],
    [1, 'x'],
  ]) {
    (await score(cups).press(keys).sees('Turn 1')).shell.quit();
  }
  await openApp({ screen: 'menu' }).sees(/Resume Pong score +5 v 4/);
  const app = await openApp({ screen: 'pongMenu' }).sees(/The last score +0 v 1/);
  expect(readdirSync(folder())).toHaveLength(2);
  await app.press(down.repeat(5), enter, 'u').sees('No turns yet');
});

test('on the buttons an arrow has one hint, and after a dialog Enter scores again', async () => {
  const app = await pointAtButton(await score(3).sees('↑↓ move'), 'Names');
  expect((await app.sees('↑ leave buttons')).screen).not.toContain('↑↓ move');
  await app.press(enter, 'Reds', enter, enter, enter).sees('Reds: only player A');
});

test('after the button for a new game, Enter scores again', async () => {
  const app = await pressButton(await score(1).press('a').sees('Winner'), 'New game');
  await app.press(enter).sees('Team 1 Wins: 1:A');
});

test('an unfinished game is dropped only after asking', async () => {
  const app = await score(5).press('an').sees('Give up this game?');
  await app.press(enter).sees('5 v 4');
  await app.press('n', down, enter).sees('No turns yet');
});

test('a game that ends on an overshoot is copied with the rules under which it is legal', async () => {
  const app = await score(2)
    .press('4c')
    .sees('Copied', 'More than Team 2 had left', 'is legal under');
  const [line, , command] = app.services.copy.mock.calls[0][0].split('\n');
  expect(throwdown(['pong', 'explain', '2', line]).status).toBe(1);
  const [, words, quoted] = /^throwdown (.*) "(.*)"$/.exec(command);
  expect(quoted).toBe(line);
  expect(throwdown([...words.split(' '), quoted]).status).toBe(0);
});

test('a stored game opens whole', async () => {
  cpSync(fixture('stored/score-1.json'), join(folder(), '20260101-120000-000-1-1.json'));
  await openApp({ screen: 'pongMenu' })
    .press(enter)
    .sees('6 cups', '5 v 3', 'Blues to throw', '1:A 2:B 1:AB');
});

test.each([
  ['cut short', (text) => text.slice(0, 40), 'it is damaged'],
  ['with an unknown play', (text) => text.replace('"AB"]', '"Q"]'), '"turns" is missing or wrong'],
  ['from a later release', (text) => text.replace('"version":1', '"version":2'), 'a newer version'],
])('a file %s is reported and left alone', async (_, damage, reason) => {
  const [file, text] = [
    join(folder(), 'old.json'),
    damage(readFileSync(fixture('stored/score-1.json'), 'utf8')),
  ];
  mkdirSync(folder());
  writeFileSync(file, text);
  const wide = [200, 24];
  await openApp({ screen: 'pongMenu' }, wide).press(end).sees('❯ ✗ A saved score', reason);
  const app = await openApp({ screen: 'score', game: PARTY_PONG, cups: 1 }, wide).sees(reason);
  await app.press('a', esc).sees('Menu');
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('where nothing can be written, the game goes on under a warning', async () => {
  writeFileSync(folder(), '');
  await score(5).press('a').sees('This game is not being saved', '5 v 4');
});
