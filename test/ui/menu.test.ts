import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseRules } from '../../source/domain/importer/parse-rules.js';
import { loadKeeper } from '../../source/platform/games.js';
import { KEY, openApp } from '../support/app.js';
import { fixture, home } from '../support/command.js';
import { gameCalled } from '../support/matches.js';

const { up, down, right, enter, esc } = KEY;

function install(sample) {
  mkdirSync(join(home(), 'rules'), { recursive: true });
  cpSync(fixture(`rules/${sample}`), join(home(), 'rules', sample));
}

test('keys that arrive together choose what they point at, and Esc comes back to it', async () => {
  const app = await openApp({ screen: 'menu' })
    .press(down + down + enter)
    .sees('The match', 'Fire, Water');
  await app.press(esc).sees('❯ Fire and Water', 'fire cracks rock');
});

test("a user's file is in the menu, and a broken one gives its reason", async () => {
  install('wide-names.json');
  install('bad-typo.json');
  const app = await openApp({ screen: 'menu' }, [80, 24], await loadKeeper()).sees('Kitsune-ken');
  await app.press(up, up, up, up).sees('❯ ✗ bad-typo.json', 'ninjas');
});

test('a menu taller than the screen scrolls', async () => {
  for (const sample of ['cycle.json', 'records.json', 'beats-lists.json']) install(sample);
  await openApp({ screen: 'menu' }, [40, 12], await loadKeeper())
    .press(down.repeat(11))
    .sees('❯ Quit');
});

test('Home and End lead to the ends, and the arrows go on from there', async () => {
  const app = await openApp({ screen: 'menu' }).press(KEY.end, up).sees('❯ Feedback');
  await app.press(KEY.home, down, enter).sees('The match', 'Spock');
});

test('the welcome sets the opponent and the rounds', async () => {
  const app = openApp({ screen: 'welcome', game: gameCalled('rps') });
  await app.press(right, right, down, right).sees('‹ learner ›', '‹ 200 ›');
  await app.press('0', enter).sees('at least 1 round');
  await app.press('37', enter).sees('learner', 'Round 1 of 37');
});

test('a game of ties can be analysed but not played', async () => {
  const game = parseRules('{ "gestures": ["a", "b"], "unlisted": "tie" }');
  const app = await openApp({ screen: 'welcome', game }).sees('cannot be played');
  await app.press(enter, up, enter).sees('many equilibria');
});

test('the rule table scrolls under its headings', async () => {
  const app = openApp({ screen: 'analysis', game: gameCalled('rps101') });
  await app.press(enter, KEY.end, right).sees('columns 2 to', /helicopter +wins/);
  expect(app.screen.split('\n')[2]).toMatch(/^│ +tornado/);
});
