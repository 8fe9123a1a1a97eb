// A shortage on this machine is never blamed on a bot or on a graded program.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { always, shellBot, writeBot } from '../../support/bots.js';
import { home, throwdown } from '../../support/command.js';
import { KEY, Player } from '../../support/journey.js';

const WITH_BOT = [
  'play rps --thinker bot',
  'simulate rps --thinker bot',
  'tournament rps bot uniform',
];

const preload = (script) => ({ NODE_OPTIONS: `--require "${writeBot('first.cjs', script)}"` });

/** Fails the system call, and leaves the rest to Node, which reports these codes in three ways. */
const spawnFailsWith = (code) =>
  preload(`const { ChildProcess } = require('child_process');
    const { spawn } = ChildProcess.prototype;
    ChildProcess.prototype.spawn = function (options) {
      const start = this._handle.spawn.bind(this._handle);
      this._handle.spawn = (given) => {
        start({ ...given, file: '/no/such/file' });
        return -require('os').constants.errno.${code};
      };
      return spawn.call(this, options);
    };`);

function expectError(line, env, message) {
  shellBot('bot', always('r'));
  expect(throwdown(line.split(' '), { env: { ...process.env, ...env }, input: 'r\n' })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^throwdown: ${message}.*\n$`)),
  });
}

test.each(WITH_BOT)('%s without temporary space', (line) => {
  expectError(line, { TMPDIR: join(home(), 'bot') }, 'Cannot write .* to .*bot: ');
});

describe.each([
  ['EMFILE', 'too many files are open'],
  ['EAGAIN', 'too many processes are running'],
  ['ENOMEM', 'there is not enough memory'],
])('with %s', (code, cause) => {
  const message = `Cannot start a process: ${cause}`;

  test.each([...WITH_BOT, 'pong grade 1 --run true', 'pong grade 1 --build true --run true'])(
    '%s',
    (line) => expectError(line, spawnFailsWith(code), message),
  );

  test('Python is not said to be missing', () => {
    writeBot('class/a.py', 'def agent(obs): return 0');
    expectError('tournament rps class uniform learner', spawnFailsWith(code), message);
  });

  test('play on a terminal', async () => {
    shellBot('bot', always('r'));
    const player = new Player(WITH_BOT[0].split(' '), { env: spawnFailsWith(code) });
    expect(await player.ends()).toMatchObject({ exitCode: 2 });
    expect(player.scrollback).toContain(message);
  });
});

test('a match that is started from the menu shows the cause, and no forfeit', async () => {
  shellBot('bots/mine', always('r'));
  const player = await new Player([], { env: spawnFailsWith('EAGAIN') }).sees('Quit');
  await player.press(KEY.enter).sees('Opponent');
  await player.press(KEY.left).sees('mine');
  await player.press(KEY.enter).sees('too many processes are running');
  expect(player.screen).not.toContain('forfeit');
});

test('a tournament whose threads cannot start', () => {
  const env = preload(`require('worker_threads').Worker = class extends require('events') {
    postMessage() {
      const error = Object.assign(new Error('EMFILE'), { code: 'ERR_WORKER_INIT_FAILED' });
      setImmediate(() => this.emit('error', error));
    }
    terminate() {}
  };`);
  expectError('tournament rps uniform learner --jobs 2', env, 'Cannot start a thread');
});
