import { expect, test } from 'vitest';
import { KEY, openApp, pasted } from '../support/app.js';
import { gameCalled } from '../support/matches.js';

const { down, left, right, enter, esc } = KEY;
const GAME_494 = 'Team 1 Wins: 1:A 2:A 1:A 2:X 1:A 2:AB+ 1:A ';
const browse = (cups) => openApp({ screen: 'pong', game: gameCalled('party-pong'), cups });

test.each([
  ['494', 'Game 494'],
  ['19,105', 'Game 19,105'],
  ['50%', 'Game 9,553'],
  ['100 %', 'Game 19,105'],
  [pasted(`${GAME_494}\r\n`), 'Game 494'],
  ['0', 'games run from 1 to 19,105'],
  ['101%', 'from 0% to 100%'],
  ['banana', '"banana" is no game'],
  ['1:AB+ 2:A 1:AB+', 'turn 3 takes 3 cups from a team that has 2'],
])('going to %j shows %s', async (typed, shown) => {
  await browse(5).press(':', typed, enter).sees(shown);
});

test('a replay tells each turn with the score, and the game is copied exactly', async () => {
  const app = await browse(5).press(':494', enter, enter).sees('5 v 5');
  for (const score of ['5 v 4', '4 v 4', '4 v 3', '4 v 2', '4 v 1', '1 v 1', '1 v 0']) {
    await app.press(enter).sees(score);
  }
  await app.sees('Team 1 wins!');
  await app.press(left, 'c').sees('1 v 1', 'Copied');
  expect(app.services.copy).toHaveBeenCalledWith(`${GAME_494}\n`);
});

test('the counts follow a filter as it is typed, and Esc undoes it', async () => {
  const app = await browse(2).press('/', down).sees('13 games', 'either 22 [Team 1 13] Team 2 9');
  await app.press('1:a').sees('5 games', 'opening 1:A');
  await app.press(' 2:q', enter).sees('turn 2 has the play "q"');
  await app.press(esc).sees('22 games');
});

test('a filter that hides the game gone to is dropped', async () => {
  const app = await browse(2)
    .press('/', right, enter)
    .sees('opening 1:A', '8 games', 'enter replay');
  await app.press(':22', enter).sees('22 games', 'Game 22');
});

test('Esc clears a filter before it leaves', async () => {
  const app = await browse(5)
    .press('/', down, down, '1:AB+ 2:A 1:AB', enter)
    .sees('No game passes');
  await app.press(esc).sees('19,105 games');
  await app.press(esc).sees('Menu');
});

test('a count that must be shortened is rounded', async () => {
  await browse(200).sees('7.62e209 games');
});

test('house rules, a random game and the lengths', async () => {
  const app = await browse(5).press('h', down, enter).sees('31,981 games');
  await app.press('r').sees(/Game (?!1 )[\d,]+ /);
  await app.press('n1', enter, 'l').sees('1 turn: 5 (100.00%');
});

test('keys are answered while lengths are counted at 200 cups', async () => {
  const app = await browse(200).press('l').sees('Counting');
  await app.press(esc, left).sees('199 cups');
});
