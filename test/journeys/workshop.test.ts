import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { WorkshopStore } from '#features/workshop/store.js';
import { home, throwdown } from '../support/command.js';
import { KEY, lastSaved, Player, toTool } from '../support/journey.js';

const { up, down, left, right, enter, esc } = KEY;

test('a game is invented, balanced, saved and played with the keys alone', async () => {
  const player = await new Player().sees('Menu');
  await player
    .press(toTool(0), enter, 'fire, water, earth, air, ice, bolt', enter)
    .sees('Every throw is a tie');
  await player.press('p').sees('cannot be played');

  player.press('l', 'v', 'douses', enter, right, 'w', right, 'w', right, 'w', right, 'w');
  await player.press(down, left, left, left, 'l').sees('earth beats water', 'Not balanced');
  await player.press('b').sees('makes every gesture worth throwing', '❯ Let');
  await player.press(enter).sees('Balanced: every gesture');

  await player.press('p', enter, 'f').sees('Throw 1');
  await player.press(esc).sees('Paused');
  await player.press(down, down, enter).sees('Workshop · Untitled (not saved)');

  await player.press('s', 'Elements', enter).sees('Elements (saved)');
  await player.press(esc).sees('Edit Elements');
  await player.press(esc).sees('❯ Workshop');
  await player.press(esc).sees('Menu');
  await player.press(up.repeat(4), enter).sees('❯ Elements');
  await player.press(enter, enter, 'w').sees('Elements', 'Throw 1');
  expect(lastSaved()).toMatchObject({ game: 'elements', log: [{ friend: 'water' }] });
  const solved = JSON.parse(throwdown(['solve', 'elements', '--format', 'json']).stdout);
  expect(solved).toMatchObject({ balanced: true, gestures: { length: 6 } });
});

test('two copies keep their own work, however they end, and each is offered once', async () => {
  const [first, second] = [
    new Player(['rules', 'edit', 'rps']),
    new Player(['rules', 'edit', 'rps']),
  ];
  await Promise.all([first.sees('Best play'), second.sees('Best play')]);
  await first.press('++').sees('for 3 points');
  await first.kill('SIGKILL');
  await second.press('++++').sees('for 5 points');

  const third = await new Player(['rules', 'edit']).sees('❯ Unsaved');
  expect(third.screen.match(/Unsaved:/g)).toHaveLength(1);
  await third.press(enter).sees('for 3 points');
  await second.kill('SIGHUP');
  await third.press('++++-', KEY.ctrlC).ends();

  const fourth = await new Player().sees('Unsaved: My Rock');
  await fourth.press(up, enter).sees('for 6 points');
  await fourth.press(esc).sees('is not saved');
  await fourth.press(KEY.end, enter).sees('Unsaved: My Rock');
  await fourth.press(enter).sees('for 5 points');
});

describe.each([
  ['q', (player) => player.press('q').ends()],
  ['Ctrl+C', (player) => player.press(KEY.ctrlC).ends()],
  ['SIGTERM', (player) => player.kill('SIGTERM')],
  ['SIGHUP', (player) => player.kill('SIGHUP')],
  ['a crash', (player) => player.kill('SIGUSR2')],
])('an edit that could not be stored, on %s,', (_, leave) => {
  const obstacle = () => join(home(), 'workshop');
  async function editInVain() {
    writeFileSync(obstacle(), '');
    const fault = join(home(), 'fault.cjs');
    writeFileSync(fault, `process.on('SIGUSR2', () => { throw new Error('planted fault'); });`);
    const env = { NODE_OPTIONS: `--require "${fault}"` };
    const player = await new Player(['rules', 'edit', 'rps'], { env }).sees('Best play');
    return player.press('i', 'well', enter).sees('not being kept', /well +▆/);
  }

  test('is stored if it now can be', async () => {
    const player = await editInVain();
    rmSync(obstacle());
    await leave(player);
    expect(player.scrollback).not.toContain('could not be stored');
    expect(new WorkshopStore().waiting()[0]?.design.game.gestures).toContain('well');
  });

  test('is otherwise printed as a rule file', async () => {
    const player = await editInVain();
    await leave(player);
    expect(player.scrollback).toContain('could not be stored');
    const printed = player.output.slice(player.output.lastIndexOf('\x1b[?1049l'));
    writeFileSync(join(home(), 'printed.json'), /\{[^]*?^\}/m.exec(printed)[0]);
    expect(throwdown(['rules', 'add', 'printed.json']).status).toBe(0);
    expect(readFileSync(join(home(), 'rules', 'my-rps.json'), 'utf8')).toContain('well');
  });
});

test('without a terminal, rules edit says what to use instead', () => {
  const { status, stderr } = throwdown(['rules', 'edit', 'rps']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('needs a terminal')]);
});
