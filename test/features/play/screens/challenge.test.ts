import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LADDER, setupOfRung } from '#features/play/model/ladder.js';
import { MatchStore } from '#features/play/store/matches.js';
import { FIRST_SEED, KEY, openApp } from '../../../support/app.js';
import { fixture, home, throwdown } from '../../../support/command.js';
import { gameCalled, keysFor } from '../../../support/matches.js';

const { up, down, right, enter, esc } = KEY;
const [magpie] = LADDER;
const open = () => openApp({ screen: 'challenge' });
const profileFile = () => join(home(), 'profile.json');

/** Keys for the first rung, in the app's nth match. */
const againstMagpie = (outcomes, nth = 0) =>
  keysFor(setupOfRung(0, gameCalled('rps'), FIRST_SEED + nth), outcomes);

test('each loss earns a further hint, and a win shows the habit and opens the next rung', async () => {
  const app = await open().sees('Beaten: 0 of 8', 'Win 10 rounds before you lose 4.');
  await app.press(down, enter).sees('Beat Magpie first.');
  await app.press(up, enter, againstMagpie('LLLL')).sees(`Hint: ${magpie.hints[0]}`);
  await app.press('n', againstMagpie('WLLLL', 1)).sees(`Hint: ${magpie.hints[1]}`);
  await app.press('n', againstMagpie('LLL'.padEnd(13, 'W'), 2)).sees('picks a favourite');
  await app.press('n').sees('· Hamster', '13 wins before 6 losses');

  const later = await open().sees('Beaten: 1 of 8', /Magpie +✓ beaten/, '❯ 2 Hamster');
  expect(later.screen).toMatch(/Hamster +│[^]*Parrot +locked/);
  await later.press(right).sees('Spock', 'Beaten: 0 of 8');
});

test('a rung that is given up counts for nothing', async () => {
  const app = open().press(enter, againstMagpie('WWL'), esc, down, enter);
  await app.sees('counts only when it is played out');
  await app.press(esc).sees('Beaten: 0 of 8');
  expect(app.screen).not.toContain('not watching');
});

test('a stored profile opens whole', async () => {
  cpSync(fixture('stored/profile-1.json'), profileFile());
  await open().sees('Spock, Lizard', 'Beaten: 2 of 8', '❯ 3 Parrot', 'Parrot is watching you');
  await openApp({ screen: 'welcome', game: gameCalled('rps') }).sees('(learner)', 'Best of 5');
});

test.each([
  ['{"version":9,"ladders":{}}', 'a newer version'],
  ['{"version":1,', 'it is damaged'],
])('the profile %s is left alone, and progress lasts until quitting', async (text, why) => {
  writeFileSync(profileFile(), text);
  const app = await openApp({ screen: 'challenge' }, [120, 24]).sees(why);
  await app.press(enter, againstMagpie('W'.repeat(10)), esc).sees('Beaten: 1 of 8');
  expect(readFileSync(profileFile(), 'utf8')).toBe(text);
});

test('a profile that cannot be written says so', async () => {
  mkdirSync(`${profileFile()}.${process.pid}.tmp`);
  await open()
    .press(enter, againstMagpie('W'.repeat(10)))
    .sees('Progress is not being saved');
});

test('a rung that is played out line by line counts too', async () => {
  const setup = setupOfRung(0, gameCalled('rps'), 5);
  const [first, ...rest] = keysFor(setup, 'W'.repeat(10));
  const session = new MatchStore().start(setup);
  await session.throw(1, 'rps'.indexOf(first));
  session.leave();
  throwdown(['history', 'resume', 'last'], { input: rest.join('\n') });
  await open().sees('Beaten: 1 of 8');
});
