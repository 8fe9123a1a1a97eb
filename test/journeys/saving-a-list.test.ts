import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { home } from '../support/command.js';
import { KEY, Player } from '../support/journey.js';

const lists = () => readdirSync(home()).filter((name) => name.startsWith('throwdown-'));

test('closing the terminal while a Pong list is saved leaves no file', async () => {
  const player = await new Player(['pong', '9']).sees('Replay');
  await player.press('s', KEY.down, KEY.enter).sees('Writing');
  await expect.poll(lists, { timeout: 60_000 }).toHaveLength(1);
  await player.kill('SIGHUP');
  expect(lists()).toEqual([]);
});
