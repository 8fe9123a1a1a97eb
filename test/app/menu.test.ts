import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadKeeper } from '#features/games/find.js';
import { parseRules } from '#features/importer/model/parse-rules.js';
import { KEY, openApp } from '../support/app.js';
import { fixture, home } from '../support/command.js';
import { gameCalled } from '../support/matches.js';

const { up, down, left, right, enter, esc } = KEY;

function install(sample) {
  mkdirSync(join(home(), 'rules'), { recursive: true });
  cpSync(fixture(`rules/${sample}`), join(home(), 'rules', sample));
}

test('keys that arrive together choose what they point at, and Esc comes back to it', async () => {
  const app = await openApp({ screen: 'menu' })
    .press(down + down + enter)
    .sees('The match', 'Fire, Water');
  await app.press(esc).sees('❯ Fire and Water', 'water');
});

test('the four main games have their short names, and no house rules are among the games', async () => {
  const app = await openApp({ screen: 'menu' }).sees(
    /Scissors +RPS /,
    /Lizard +RPSKL/,
    /Water +RPSFW/,
    /Water +RPMFW/,
  );
  await app.press(down.repeat(4), enter).sees('❯ Glico', 'RPS-101');
  expect(app.screen).not.toContain('Pong');
  await app
    .press(esc, down, down, enter, KEY.end, right, KEY.home, enter)
    .sees('Overkill · 3 cups', '325 games');
});

test("a user's file is under More games, and a broken one gives its reason", async () => {
  install('wide-names.json');
  install('bad-typo.json');
  const app = openApp({ screen: 'menu' }, [80, 24], { keeper: await loadKeeper() });
  await app.press(down.repeat(4)).sees('1 rule file cannot be used');
  await app.press(enter).sees('❯ Kitsune-ken');
  await app.press(KEY.end).sees('❯ ✗ bad-typo.json', 'ninjas');
});

test('no number of games or groups of your own changes the main menu', async () => {
  const { screen } = await openApp({ screen: 'menu' }).sees('Quit');
  mkdirSync(join(home(), 'rules'));
  for (let count = 0; count < 40; count++) {
    const menu = count % 2 ? { order: 0 } : { group: `Set ${count % 4}` };
    writeFileSync(
      join(home(), 'rules', `mine-${count}.json`),
      JSON.stringify({ menu, gestures: ['a', 'b', 'c'], cycle: 'next' }),
    );
  }
  const app = await openApp({ screen: 'menu' }, [80, 24], { keeper: await loadKeeper() }).sees(
    'Quit',
  );
  expect(app.screen).toBe(screen);
  await app.press(down.repeat(4), enter).sees('❯ Set 0…', 'Set 2…', 'mine-1');
  await app.press(enter, enter).sees('mine-0', 'The match');
});

test('a menu taller than the screen scrolls, and its pointer stops at the end', async () => {
  await openApp({ screen: 'menu' }, [40, 12]).press(down.repeat(25)).sees('❯ Quit');
});

test('Home and End lead to the ends, and the arrows go on from there', async () => {
  const app = await openApp({ screen: 'menu' }).press(KEY.end, up).sees('❯ Tools');
  await app.press(KEY.home, down, enter).sees('The match', 'Spock');
});

test('j moves down and k up', async () => {
  await openApp({ screen: 'menu' }).press('jjjk').sees('❯ Fire and Water');
});

test('the welcome offers the classic match first, and after that the last choices', async () => {
  const welcome = { screen: 'welcome', game: gameCalled('rps') };
  const app = await openApp(welcome).sees('‹ Random ›', '‹ 100 rounds ›');
  await app.press(right, right, down, left).sees('‹ Mind reader ›', '‹ 10 rounds ›');
  await app.press('25', left).sees('‹ 10 rounds ›');
  await app.press(left).sees('‹ First to 10 ›');
  await app.press('0', enter).sees('Type a number from 1 to 1,000,000.');
  await app.press(left, '4', enter).sees('"Best of" takes an odd number');
  await app.press('\b7', enter).sees('Mind reader', 'Best of 7');
  const later = await openApp({ ...welcome, game: gameCalled('rpskl') }).sees(
    '‹ Mind reader ›',
    'Best of 7',
  );
  await later.press(down, right, right, '37', enter).sees('Round 1 of 37');
});

test('the analysis lights the wins and losses of one gesture', async () => {
  const app = await openApp({ screen: 'analysis', game: gameCalled('rpsfw') }).sees(
    /fire +▆+ +1\/3/,
  );
  await app.press(left).sees('Wins against fire.', 'Loses to rock, paper and scissors.');
});

test('a game of ties can be analysed but not played', async () => {
  const game = parseRules('{ "gestures": ["a", "b"], "unlisted": "tie" }');
  const app = await openApp({ screen: 'welcome', game }).sees('cannot be played');
  await app.press(enter).sees('[Best play]', 'Fair');
});

test('the rule table scrolls under its headings', async () => {
  const app = openApp({ screen: 'analysis', game: gameCalled('rps101') });
  await app.press(KEY.tab, KEY.end, right).sees('columns 2 to', /helicopter +wins/);
  expect(app.screen.split('\n')[2]).toMatch(/^│ +tornado/);
});

test('the classic table has 0, -1 and +1, for the row', async () => {
  const app = openApp({ screen: 'analysis', game: gameCalled('rps') }).press(KEY.tab, KEY.tab);
  await app.sees(/rock +0 +-1 +\+1/, /paper +\+1 +0 +-1/, /scissors +-1 +\+1 +0/);
});
