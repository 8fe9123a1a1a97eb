import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home, throwdown } from '../support/command.js';
import { friendThrows, KEY, lastSaved, Player, tableOf, tableOn } from '../support/journey.js';
import { gameCalled, MAIN_GAMES } from '../support/matches.js';

const { up, down, right, enter } = KEY;

test.each(MAIN_GAMES)('from the menu through 100 rounds of %s to its table', async (id) => {
  const player = await new Player().sees('Menu');
  await player.press(down.repeat(MAIN_GAMES.indexOf(id)), enter, enter).sees('Round 1 of 100');
  await player.press(gameCalled(id).keys.join('').repeat(100)).sees('[Summary]', /Rounds +100/);

  const saved = lastSaved();
  expect(saved).toMatchObject({ game: id, rounds: 100 });
  expect(tableOn(player)).toEqual(tableOf(saved));
});

test.each(['--rounds', '--first-to'])(
  'with %s, 1,000 keys in one write are all thrown, in order',
  async (length) => {
    const keys = Array.from({ length: 1000 }, (_, at) => 'rps'[((at * at) % 7) % 3]).join('');
    const player = await new Player(['play', 'rps', length, '2000']).sees('Your throw');
    await player.press(keys).sees('Throw 1,000');
    expect(
      friendThrows()
        .map((name) => name[0])
        .join(''),
    ).toBe(keys);
  },
);

test('a second match starts clean', async () => {
  const player = await new Player(['play', 'rps', '--rounds', '3']).sees('Your throw');
  await player.press('r'.repeat(99), up, enter).sees('Round 1 of 3', 'Your throw');
  await player.press(right, enter).sees('Throw 1');
  expect(friendThrows()).toEqual(['paper']);
});

test('the summary is copied, saved without overwriting, and left on the normal screen', async () => {
  const player = await new Player(['play', 'rps', '--rounds', '5']).sees('Your throw');
  await player.press('r'.repeat(99), 'c').sees("Sent to the terminal's clipboard");
  const text = throwdown(['history', 'show', 'last']).stdout;
  expect(player.clipboard).toBe(text);

  await player.press(up, 's', enter, 's', enter).sees('throwdown-rps-2.txt');
  expect(readFileSync(join(home(), 'throwdown-rps.txt'), 'utf8')).toBe(text);
  expect(await player.press('q').ends()).toMatchObject({ exitCode: 0 });
  expect(player.scrollback.trim()).toBe(text.trim());
});

test('the Pong browser, from 0 to 10 cups, and to the last of billions', async () => {
  const player = await new Player().sees('Menu');
  await player.press(down.repeat(6), enter, enter, '-'.repeat(9)).sees('0 cups', '1 game ');
  for (const games of ['3', '22', '195', '1,893', '19,105', '197,672']) {
    await player.press('+').sees(` ${games} games`);
  }
  await player.press('++++', KEY.end).sees('10 cups', 'Game 2,575,908,646');
});
