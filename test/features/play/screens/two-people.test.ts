import { expect, test } from 'vitest';
import { twoPeople } from '#domain/gestures/setup.js';
import { MatchStore } from '#features/play/store/matches.js';
import { KEY, openApp } from '../../../support/app.js';
import { gameCalled, setupOf } from '../../../support/matches.js';

const { down, left, enter, tab, esc } = KEY;

function start(name, terms) {
  const players = twoPeople(['Ann', 'Bo']);
  const session = new MatchStore().start(setupOf(name, { players, ...terms }));
  const names = (thrown) => thrown.map((gesture) => session.setup.game.gestures[gesture]);
  return { app: openApp({ screen: 'throw', session }), thrown: () => session.log.map(names) };
}

/** The frames from the first key of a secret throw to the last, and then of the other pages. */
async function framesAfter(game, before, secret) {
  const { app } = start(game);
  const frames = new Set();
  await app.press(before, KEY.ctrlD).sees();
  for (const key of [...secret, tab, tab, '?', esc, esc]) {
    frames.add((await app.press(key).sees()).frame);
  }
  return [...frames];
}

test.each([
  ['rps', 'aj', ['a', 's', 'd']],
  ['rps', 'aj', ['j', 'k', 'l']],
  ['rpskl', '', ['a', 'g']],
  ['rps9', 'qu', ['q', 'c']],
  ['rps9', '', ['ru', 'g.']],
  ['rps25', `gun${enter}sun${enter}`, [`axe${enter}`, `cockr${enter}`]],
])('in %s after %j, no frame tells %j apart', async (game, before, secrets) => {
  const first = await framesAfter(game, before, secrets[0]);
  expect(first.join()).toContain('ready');
  for (const other of secrets.slice(1))
    expect(await framesAfter(game, before, other)).toEqual(first);
});

test('either may throw first, a throw cannot be changed, and both show together', async () => {
  const { app, thrown } = start('rps');
  await app.press('k', 'j').sees('Ann is choosing', '✓ Bo is ready');
  expect(thrown()).toEqual([]);
  await app.press('d').sees("Ann wins! Ann's scissors cut Bo's paper!", /Ann +S *\n +Bo +P/);
  await app.press('x').sees('That is not a gesture. The keys are a s d and j k l.');
  expect(thrown()).toEqual([['scissors', 'paper']]);
});

test('with nine gestures, a double tap does not throw for the other', async () => {
  const { app, thrown } = start('rps9');
  await app.press('qq').sees('✓ Ann is ready', 'Bo is choosing');
  await app.press('.').sees('Throw 1');
  expect(thrown()).toEqual([['rock', 'gun']]);
});

test.each(['60x20', '40x16'])('at %s each still sees every key', async (size) => {
  const session = new MatchStore().start(setupOf('rpskl', { players: twoPeople() }));
  const app = openApp({ screen: 'throw', session }, size.split('x').map(Number));
  await app.sees('Player 1', 'a rock', 'g lizard', 'Player 2', 'h rock', '; lizard');
});

test('typed blind, a name must be the only one that fits', async () => {
  const { app, thrown } = start('rps25');
  await app.press('w', enter).sees('That is not a gesture', 'Bo, look away');
  await app.press('wol', enter).sees('Ann is ready');
  await app.press(enter).sees('Choose a gesture first.');
  await app.press('w', down, enter).sees('Throw 1');
  expect(thrown()).toEqual([['wolf', 'wolf']]);
});

test('the summary has their names, and habits for each', async () => {
  const { app } = start('rps', { length: { rounds: 30 } });
  await app.press('ak'.repeat(30)).sees('Bo wins, 30 to 0!', '│ Ann  ', '+ Ann won, - Bo won');
  await app.press(tab).sees("[Ann's habits]", /rock +100%/);
  await app.press(tab).sees("[Bo's habits]", /paper +100%/);
});

test('names are asked on the welcome screen, checked, and remembered', async () => {
  const welcome = { screen: 'welcome', game: gameCalled('rps') };
  const app = openApp(welcome).press(left, down, down, enter, 'Ann', enter, 'ann', enter);
  await app.sees('The two names must differ');
  await app.press('\x15Bo', enter, enter).sees('Ann v Bo', 'Round 1 of 100');
  await openApp(welcome).sees('‹ The person beside you ›', 'Ann and Bo');
});
