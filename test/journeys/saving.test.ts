import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAIN_THINKER_IDS } from '#domain/gestures/thinkers/thinker.js';
import { CLI, home, throwdown } from '../support/command.js';
import { friendThrows, KEY, lastSaved, Player, tableOf, tableOn } from '../support/journey.js';

test.each(MAIN_THINKER_IDS)(
  'killed and resumed, a match against %s ends as an unbroken one',
  async (thinker) => {
    const args = ['play', 'rpsfw', '--thinker', thinker, '--seed', '11', '--rounds', '60'];
    const keys = 'rpsfwwfrrs'.repeat(30);
    const input = [...keys].join('\n');
    const unbroken = JSON.parse(throwdown([...args, '--format', 'json'], { input }).stdout);

    const first = await new Player(args).sees('Your throw');
    await first.press(keys.slice(0, 37)).sees('Throw 37');
    await first.kill('SIGKILL');

    const second = await new Player().sees('❯ Resume match');
    await second.press(KEY.enter).sees('Throw 37');
    await second.press(keys.slice(37)).sees('[Summary]');
    expect(lastSaved()).toEqual(unbroken);
    expect(tableOn(second)).toEqual(tableOf(unbroken));
  },
);

test('a match that is open in one copy is refused in another, which plays its own', async () => {
  const first = await new Player(['play', 'rps']).sees('Your throw');
  await first.press('rr').sees('Throw 2');
  const [{ id }] = JSON.parse(throwdown(['history', '--format', 'json']).stdout);
  for (const action of ['resume', 'remove']) {
    expect(throwdown(['history', action, id]).stderr).toContain('open in another copy');
  }

  const second = await new Player().sees('❯ Rock, Paper, Scissors');
  await second.press(KEY.enter, KEY.enter, 'ppp').sees('Throw 3');
  await first.press('s', KEY.ctrlC).ends();
  expect(first.scrollback).toContain(`throwdown history resume ${id}`);

  await new Player(['history', 'resume', id]).sees('Throw 3');
  const matches = JSON.parse(throwdown(['history', '--format', 'json']).stdout);
  expect(matches.map(({ throws }) => throws)).toEqual([3, 3]);
});

test('where nothing can be saved, play goes on under a warning', async () => {
  writeFileSync(join(home(), 'matches'), 'in the way');
  const player = await new Player(['play', 'rps']).sees('Your throw');
  await player.press('rps').sees('Throw 3', 'Warning: This match is not being saved');
  await player.press(KEY.ctrlC).ends();
  expect(player.scrollback).toMatch(/Throws +3/);
});

test('when the file can grow no more, it keeps its throws, and the whole table is printed', async () => {
  const limited = ['sh', '-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, CLI];
  const player = await new Player(['play', 'rps'], { command: limited }).sees('Your throw');
  await player.press('r'.repeat(400)).sees('[Summary]', 'reached its size limit');
  await player.press('nr').sees('Throw 1');
  await player.kill('SIGTERM');
  expect(player.scrollback).toMatch(/Rounds +100[^]*not being saved/);

  const [, first] = JSON.parse(throwdown(['history', '--format', 'json']).stdout);
  expect(first.finished).toBeNull();
  expect(first.throws).toBeGreaterThan(50);
});

test.each([
  ['--plain', ['--plain'], {}, KEY.ctrlD],
  ['TERM=dumb', [], { TERM: 'dumb' }, KEY.ctrlC],
])('%s plays line by line, and saves', async (_, flags, env, stop) => {
  const player = await new Player(['play', 'rps', ...flags], { env }).sees('Press Enter');
  await player.press('rock\r').sees('Round 1:');
  expect(await player.press(stop).ends()).toMatchObject({ exitCode: 0 });
  expect(player.scrollback).toMatch(/Throws +1[^]*history resume/);
  expect(player.output).not.toContain('\x1b');
  expect(friendThrows()).toEqual(['rock']);
});
