import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ScratchFolder } from '#platform/files.js';
import { Program } from '#platform/programs.js';
import { Clock } from '#features/bots/model/clock.js';
import { ourDialect } from '#features/bots/model/dialects.js';
import { BotPlayer } from '#features/bots/bot-player.js';
import {
  always,
  cycling,
  expectNoProcessLeft,
  gameOf,
  playAgainst,
  shellBot,
  writeBot,
} from '../../support/bots.js';
import { home } from '../../support/command.js';

const read = (name) => readFileSync(join(home(), name), 'utf8');

test('a program throws by name or key in any case, and hears every throw by its name', async () => {
  const bot = shellBot(
    'bot',
    `for throw in ROCK k ' Lizard ' S; do printf '%s\\r\\n' "$throw"; read -r line; echo "$line" >> heard; done
     read -r line || echo end >> heard`,
  );
  const { thrown, forfeits } = await playAgainst(bot, cycling(3, 1), {
    game: gameOf('rpskl'),
    throws: 4,
  });
  expect({ thrown, forfeits }).toEqual({ thrown: [0, 3, 4, 2], forfeits: [] });
  expect(read('heard')).toBe('Spock\npaper\nSpock\npaper\nend\n');
});

test('it runs in its own folder, whatever that is called, with the rules and a seed', async () => {
  const bot = writeBot(
    `it's $(a) "b"; c/-bot.mjs`,
    `import fs from 'node:fs';
     const { THROWDOWN_RULES: file, THROWDOWN_SEED: seed } = process.env;
     const told = { file, seed, folder: process.cwd(), rules: JSON.parse(fs.readFileSync(file)) };
     fs.appendFileSync('../told', JSON.stringify(told) + '\\n');
     console.log('r');`,
  );
  await playAgainst(bot, bot, { throws: 1 });
  const [first, second] = read('told')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(first.rules).toEqual({
    gestures: ['rock', 'paper', 'scissors'],
    keys: ['r', 'p', 's'],
    payoffs: gameOf('rps').matrix,
  });
  expect(first.folder).toBe(realpathSync(dirname(bot)));
  expect(first.seed).toMatch(/^\d+$/);
  expect(first.seed).not.toBe(second.seed);
  expect(existsSync(dirname(first.file))).toBe(false);
});

describe('a bad bot forfeits, and no process is left', () => {
  const TWO_THROWS = 'echo r; read -r _; echo r; read -r _';
  test.each([
    [
      'a crash',
      `${TWO_THROWS}; echo 'KeyError: 7' >&2; echo bye >&2; exit 3`,
      3,
      /^crashed with exit status 3: KeyError: 7$/,
    ],
    ['a signal', `${TWO_THROWS}; kill -SEGV $$`, 3, /SIGSEGV/],
    ['an early end', TWO_THROWS, 3, /ended before the match did/],
    [
      'an illegal throw',
      `${TWO_THROWS}; echo dynamite; sleep 60`,
      3,
      /illegal throw, "dynamite".*rock, paper or scissors/,
    ],
    ['a flood of throws', 'yes rock', 1, /flooded/],
    ['a flood without a line break', 'cat /dev/zero', 1, /flooded/],
    [
      'a child left behind',
      `sleep 60 & echo $! >> pids; ${always('r')}`,
      6,
      /left a process running/,
    ],
    [
      'a child that it waits for',
      `sleep 60 & echo $! >> pids; ${always('r')}; wait`,
      6,
      /left a process running/,
    ],
    ['a crash that orphans a child', 'sleep 60 & echo $! >> pids; exit 1', 1, /crashed/],
  ])('%s', async (_, script, at, reason) => {
    const bot = shellBot('bot', `echo $$ >> pids; echo 'last words' >&2; ${script}`);
    const { forfeits } = await playAgainst(bot, cycling(0));
    expect(forfeits).toEqual([
      {
        side: 0,
        throw: at,
        reason: expect.stringMatching(reason),
        stderr: expect.stringContaining('last words'),
      },
    ]);
    await expectNoProcessLeft();
  });

  test.runIf(process.platform === 'linux').each([
    ['at the end', always('r'), /left a process running/],
    ['in a crash', 'echo r; read -r _; exit 1', /crashed/],
  ])('a child in a session of its own, %s', async (_, script, reason) => {
    const bot = shellBot('bot', `setsid sleep 60 > /dev/null 2>&1 & echo $! >> pids; ${script}`);
    expect((await playAgainst(bot, cycling(0))).forfeits[0].reason).toMatch(reason);
    await expectNoProcessLeft();
  });

  test('silence, for which a forgotten flush is suspected', async () => {
    const program = new Program('echo $$ >> pids; echo r; sleep 60', { folder: home() });
    const player = new BotPlayer(program, {
      dialect: ourDialect(gameOf('rps')),
      clock: Clock.strict(0.02),
      scratch: new ScratchFolder(),
    });
    expect((await playAgainst(player, cycling(0))).forfeits).toMatchObject([
      { throw: 2, reason: expect.stringMatching(/no throw in 0.02 s.*forgotten flush/) },
    ]);
    await expectNoProcessLeft();
  });

  test('a flood on stderr, of which only the end is kept', async () => {
    const bot = shellBot(
      'bot',
      'echo $$ >> pids; yes noise | head -n 200000 >&2; echo end >&2; exit 1',
    );
    const [{ stderr }] = (await playAgainst(bot, cycling(0))).forfeits;
    expect(stderr).toMatch(/noise\nend$/);
    expect(stderr.length).toBeLessThan(3000);
    await expectNoProcessLeft();
  });
});

test('two that fail at one throw both forfeit, however much later one is', async () => {
  const { forfeits } = await playAgainst(
    shellBot('a', 'sleep 0.1; exit 1'),
    shellBot('b', 'exit 2'),
  );
  expect(forfeits.map(({ side }) => side)).toEqual([0, 1]);
});

test('the other side of a forfeit is ended, and not blamed', async () => {
  const good = shellBot('good', `echo $$ >> pids; ${always('r')}; sleep 60`);
  const { forfeits } = await playAgainst(good, shellBot('bad', 'echo x'));
  expect(forfeits.map(({ side }) => side)).toEqual([1]);
  await expectNoProcessLeft();
});

test.each([
  ['misses the end of its input', 'while :; do echo r; read -r _; done'],
  ['has a helper that ends with it', `${always('r')}; sleep 0.05 &`],
])('one that %s has done no wrong', async (_, script) => {
  const bot = shellBot('bot', `echo $$ >> pids; ${script}`);
  expect((await playAgainst(bot, cycling(0))).forfeits).toEqual([]);
  await expectNoProcessLeft();
});

test.each([
  ['is missing', '#!/no/such/runtime\n'],
  ['is named on a line from Windows', '#!/bin/sh\r\n'],
])('one whose interpreter %s forfeits with the cause', async (_, script) => {
  const { forfeits } = await playAgainst(writeBot('bot', script), cycling(0));
  expect(forfeits[0].reason).toMatch(/^could not be started: there is no such file.*#! line/);
});
