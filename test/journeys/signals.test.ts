// What signals to throwdown do to the bots and graded programs that it is running.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { always, expectNoProcessLeft, notedPids, shellBot } from '../support/bots.js';
import { CLI, home, throwdown } from '../support/command.js';
import { KEY, Player } from '../support/journey.js';

const PATIENTLY = { timeout: 60_000 };
const SIMULATE = 'simulate rps --thinker bot --against uniform --rounds 5'.split(' ');

const hasStarted = () => expect.poll(notedPids, PATIENTLY).toHaveLength(1);
const stateOf = (pid) => String(execFileSync('ps', ['-o', 'state=', '-p', pid])).trim()[0];

function start(args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd: home(),
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

describe('time limits do not count the time that we are stopped', () => {
  // The program stops us for longer than its limit, and then needs a moment more.
  const stopsUs = (seconds) =>
    `sleep 0.3; kill -STOP $PPID; sleep ${seconds}; kill -CONT $PPID; sleep 0.1`;

  test('for a graded program', () => {
    writeFileSync(join(home(), '1.txt'), throwdown(['pong', 'list', '1']).stdout);
    const run = `${stopsUs(4)}; cat 1.txt`;
    expect(throwdown(['pong', 'grade', '1', '--run', run, '--timeout', '3']).status).toBe(0);
  });

  test.each([
    ["for a bot's throw", `echo r; read -r _; ${stopsUs(4)}; ${always('r')}`],
    ['for a bot that is exiting', `${always('r')}; sleep 2.4 & ${stopsUs(2)}; wait`],
  ])('%s', async (_, script) => {
    shellBot('bot', script);
    expect(await text(start([...SIMULATE, '--timeout', '3']).stderr)).toBe('');
  });
});

test.each([
  ['a command', 'pong grade 1 --run ./bot --timeout 600'],
  ['a screen', 'play rps --thinker bot --timeout 600'],
])('Ctrl+Z in %s suspends the program too, and fg continues it', async (_, line) => {
  shellBot('bot', 'echo $$ >> pids; exec sleep 600');
  const bash = { command: ['bash', '--norc', '-i'], env: { PS1: 'ready> ', HISTFILE: '' } };
  const player = await new Player([], bash).sees('ready>');
  player.press(`"${process.execPath}" "${CLI}" ${line}\r`);
  await hasStarted();
  if (line.startsWith('play')) await player.sees('Your throw');
  await player.press(KEY.ctrlZ).sees(/Stopped[^]*ready>/);
  await expect.poll(() => stateOf(notedPids()[0]), { timeout: 10_000 }).toBe('T');
  player.press('fg\r');
  await expect.poll(() => stateOf(notedPids()[0]), PATIENTLY).toBe('S');
  player.press(KEY.ctrlC);
  await expectNoProcessLeft();
});

describe.each(['SIGTERM', 'SIGHUP', 'SIGINT'])('%s leaves no temporary folder', (signal) => {
  async function expectNoneLeft(startWith) {
    const TMPDIR = join(home(), 'tmp');
    const folders = () => readdirSync(TMPDIR).filter((name) => name.startsWith('throwdown-'));
    mkdirSync(TMPDIR);
    shellBot('bot', 'echo $$ >> pids; exec sleep 600');
    const kill = await startWith({ TMPDIR });
    await hasStarted();
    expect(folders()).toHaveLength(1);
    await kill();
    expect(folders()).toEqual([]);
    await expectNoProcessLeft();
  }

  test('in a command', () =>
    expectNoneLeft((env) => {
      const child = start([...SIMULATE, '--timeout', '600'], env);
      return () => child.kill(signal) && once(child, 'exit');
    }));

  test('on a screen', () =>
    expectNoneLeft(async (env) => {
      const args = 'play rps --thinker bot --timeout 600'.split(' ');
      const player = await new Player(args, { env }).sees('Your throw');
      return () => player.kill(signal);
    }));
});
