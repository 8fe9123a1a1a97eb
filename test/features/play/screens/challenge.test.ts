import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { mysteryRung } from '#features/play/model/daily.js';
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
  keysFor(setupOfRung(magpie, gameCalled('rps'), FIRST_SEED + nth), outcomes);

test('each loss earns a further hint, and a win shows the habit and opens the next rung', async () => {
  const app = await open().sees(
    'Beaten: 0 of 8',
    'Win 10 rounds before you lose 4.',
    'slips now and',
  );
  await app.press(down, enter).sees('Beat Magpie first.');
  await app.press(up, enter, againstMagpie('LLLL')).sees(`Hint: ${magpie.hints[0]}`);
  await app.press('n', againstMagpie('WLLLL', 1)).sees(`Hint: ${magpie.hints[1]}`);
  await app.press('n', againstMagpie('LLL'.padEnd(13, 'W'), 2)).sees('picks a favourite');
  await app.press(up, enter).sees('· Hamster', '13 wins before 6 losses');

  const later = await open().sees('Beaten: 1 of 8', /Magpie +✓ beaten/, '❯ 2 Hamster');
  expect(later.screen).toMatch(/Hamster +│[^]*Parrot +locked/);
  await later.press(KEY.home, right).sees('Spock', 'Beaten: 0 of 8');
});

test('a rung that is given up counts for nothing', async () => {
  const app = open().press(enter, againstMagpie('WWL'), esc, down, enter);
  await app.sees('counts only when it is played out');
  await app.press(esc).sees('Beaten: 0 of 8');
  expect(app.screen).not.toContain('not watching');
});

test.each([
  ['Magpie', []],
  ["Today's opponent", [up]],
])('%s goes on with a match that was left', async (name, toIt) => {
  const app = await open()
    .press(...toIt, enter, 'rp', esc, down, down, enter)
    .sees(new RegExp(`❯.* ${name} +resume`));
  expect(app.screen.match(/resume/g)).toHaveLength(1);
  await app.press(enter).sees('Throw 2');
});

test('a stored profile opens whole', async () => {
  cpSync(fixture('stored/profile-1.json'), profileFile());
  await open().sees('Spock, Lizard', 'Beaten: 2 of 8', '❯ 3 Parrot', 'Parrot is watching you');
  await openApp({ screen: 'welcome', game: gameCalled('rps') }).sees('Mind reader', 'Best of 5');
});

test.each([
  ['{"version":9,"ladders":{}}', 'a newer version'],
  ['{"version":1,', 'it is damaged'],
])('the profile %s is left alone, and progress lasts until quitting', async (text, why) => {
  writeFileSync(profileFile(), text);
  const app = await openApp({ screen: 'challenge' }, [120, 24]).sees(why);
  await app.press(enter, againstMagpie('W'.repeat(10)), up, esc).sees('Beaten: 1 of 8');
  expect(readFileSync(profileFile(), 'utf8')).toBe(text);
});

test('a profile that cannot be written says so', async () => {
  mkdirSync(`${profileFile()}.${process.pid}.tmp`);
  await open()
    .press(enter, againstMagpie('W'.repeat(10)))
    .sees('Progress is not being saved');
});

test('a rung that is played out line by line counts too', async () => {
  const setup = setupOfRung(magpie, gameCalled('rps'), 5);
  const [first, ...rest] = keysFor(setup, 'W'.repeat(10));
  const session = new MatchStore().start(setup);
  await session.throw(1, 'rps'.indexOf(first));
  session.leave();
  throwdown(['history', 'resume', 'last'], { input: rest.join('\n') });
  await open().sees('Beaten: 1 of 8');
});

describe("today's opponent", () => {
  const game = gameCalled('rps');
  function onDay(day) {
    vi.setSystemTime(new Date(2026, 0, day, 12));
    onTestFinished(() => vi.useRealTimers());
    const seed = 20_260_100 + day;
    const rung = mysteryRung({ game, seed });
    return { rung, keys: (outcomes) => keysFor(setupOfRung(rung, game, seed), outcomes) };
  }
  const words = (text) => new RegExp(text.split(' ').join('[ │\\n]+'));

  test('keeps its habit all day, tells it only when beaten, and shares a line without it', async () => {
    const { rung, keys } = onDay(31);
    const app = await open().press(up).sees('2026-01-31');
    await app.press(enter, keys('L'.repeat(8))).sees(`Hint: ${rung.hints[0]}`);
    expect(app.screen).not.toContain('Mystery throws');
    await app.press('n', keys(`TL${'W'.repeat(16)}`)).sees(words(rung.habit));
    await app.press(up, enter).sees('Copied');
    expect(app.services.copy).toHaveBeenCalledWith(
      `throwdown 2026-01-31, Rock, Paper, Scissors: won 16-1 at try 2 ✗${'✓'.repeat(16)}\n`,
    );
    await app.press(esc).sees(/❯ Today's opponent +✓ beaten/, 'Beaten: 0 of 8');
  });

  test('is a new one on the next day', async () => {
    const first = onDay(30);
    await open()
      .press(up, enter, first.keys('W'.repeat(16)))
      .sees('You win, 16 to 0');
    expect(onDay(31).rung.habit).not.toBe(first.rung.habit);
    expect((await open().press(up).sees('2026-01-31')).screen).not.toContain('✓ beaten');
  });
});
