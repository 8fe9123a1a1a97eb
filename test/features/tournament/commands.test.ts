import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { runTournament } from '#index.js';
import { findJava } from '#features/bots/runtimes.js';
import {
  always,
  cycling,
  expectNoProcessLeft,
  gameOf,
  notedPids,
  playAgainst,
  pythonTest,
  shellBot,
  writeBot,
} from '../../support/bots.js';
import { CLI, home, throwdown } from '../../support/command.js';
import { reportOf, untimed } from '../../support/tournaments.js';

test('a seed gives the same result for any number of jobs, and in the library', async () => {
  shellBot(
    'bots/seeded',
    'set -- r p s; shift $((THROWDOWN_SEED % 3)); echo $1; while read -r _; do echo $1; done',
  );
  shellBot('bots/broken', 'exit 1');
  const line = 'rps learner uniform uniform --throws 50 --matches 4 --seed 5';
  const [one, three] = [1, 3].map((jobs) => reportOf(`${line} bots --jobs ${jobs}`));
  expect(untimed(three)).toEqual(untimed(one));
  expect(one.players).toEqual(['learner', 'uniform', 'uniform (2)', 'broken', 'seeded']);
  expect(one.standings.at(-1)).toMatchObject({ player: 'broken', forfeits: 16 });
  expect(one.scores[0][4]).toBeGreaterThan(40);
  expect(reportOf(line)).toEqual(
    await runTournament(gameOf('rps'), ['learner', 'uniform', 'uniform'], {
      throws: 50,
      matches: 4,
      seed: 5,
    }),
  );
});

test('with --against each plays only those', () => {
  for (const gesture of ['rock', 'paper', 'scissors']) shellBot(gesture, always(gesture));
  const { scores } = reportOf(
    'rps rock paper --against scissors --against run:./rock --throws 5 --matches 1',
  );
  expect(scores).toEqual([
    [null, null, 5, 0],
    [null, null, -5, 5],
    [-5, 5, null, null],
    [0, -5, null, null],
  ]);
});

test('Ctrl+C prints the standings so far, and leaves no process', async () => {
  shellBot('bot', `echo $$ >> pids; [ $(wc -l < pids) -lt 3 ] || sleep 60; ${always('r')}`);
  const child = spawn(
    process.execPath,
    [
      CLI,
      ...'tournament rps bot uniform --throws 5 --jobs 1 --timeout 60 --format json'.split(' '),
    ],
    { cwd: home() },
  );
  const [stdout, stderr, exit] = [text(child.stdout), text(child.stderr), once(child, 'exit')];
  await expect.poll(notedPids, { timeout: 60_000 }).toHaveLength(3);
  child.kill('SIGINT');
  expect(await exit).toEqual([130, null]);
  expect(await stderr).toBe('Stopped after 2 of 10 matches.\n');
  const { complete, standings, faults } = JSON.parse(await stdout);
  expect([complete, faults, standings[0].won + standings[0].drawn + standings[0].lost]).toEqual([
    false,
    [],
    2,
  ]);
  await expectNoProcessLeft();
});

test('one player is no tournament', () => {
  expect(throwdown(['tournament', 'rps', 'learner'])).toEqual({
    status: 2,
    stdout: '',
    stderr: 'throwdown: A tournament needs two players, and this has 1 player.\n',
  });
});

test('play and simulate take a program, and tell of its forfeit', async () => {
  shellBot('paper', `echo $$ >> pids; ${always('p')}`);
  shellBot('bad', 'echo $$ >> pids; echo r; read -r _; echo oops >&2; echo x; sleep 60');
  const played = throwdown('play rps --thinker paper --format json'.split(' '), {
    input: 'r\nr\ns\n',
  });
  expect(JSON.parse(played.stdout)).toMatchObject({
    thinker: 'paper',
    computerWins: 2,
    friendWins: 1,
  });
  const forfeit = /bad forfeits at throw 2: it made an illegal throw, "x".*\n {2}\| oops\n/;
  expect(throwdown('play rps --thinker bad'.split(' '), { input: 'r\nr\nr\n' }).stderr).toMatch(
    forfeit,
  );
  const simulated = throwdown(
    'simulate rps --thinker paper --against bad --format json'.split(' '),
  );
  expect(JSON.parse(simulated.stdout)).toMatchObject({ computerWins: 1 });
  expect(simulated.stderr).toMatch(forfeit);
  await expectNoProcessLeft();
});

/** Each of the manual's bots beats the other side's last throw. */
async function expectManualBot(language, name) {
  const page = readFileSync(new URL('../../../docs/bots.md', import.meta.url), 'utf8');
  const { text } = marked.lexer(page).find(({ lang }) => lang === language);
  const { forfeits, score } = await playAgainst(writeBot(name, text), cycling(2));
  expect([forfeits, score.wins[0] >= 5]).toEqual([[], true]);
}

test("the manual's JavaScript bot works", () => expectManualBot('js', 'bot.mjs'));
pythonTest("the manual's Python bot works", () => expectManualBot('python', 'bot.py'));
test("the manual's Java bot works", async ({ skip }) => {
  skip(!(await findJava()), 'Java is not installed');
  await expectManualBot('java', 'Bot.java');
});

test('a bot that forfeits its first throw ends line-by-line play with the reason', () => {
  shellBot('bad', 'exit 1');
  expect(throwdown('play rps --thinker bad'.split(' '), { input: 'r\n' })).toMatchObject({
    status: 0,
    stderr: 'Warning: bad forfeits at throw 1: it crashed with exit status 1.\n',
  });
});
