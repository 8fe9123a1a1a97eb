import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, home } from '../support/command.js';
import { friendThrows, KEY, Player } from '../support/journey.js';

const THROWDOWN = `"${process.execPath}" "${CLI}"`;
const BASH = { command: ['bash', '--norc', '-i'], env: { PS1: 'ready> ', HISTFILE: '' } };

/**
 * Runs the program between two looks at the terminal's settings, below a long scrollback. The shell
 * then stays, because node-pty stops reading soon after an exit and may drop the last line.
 */
function runInShell(env = {}) {
  const script = `seq 100; before=$(stty -g)
    sh -c 'echo "pid $$"; exec ${THROWDOWN} play rps'
    echo "status $?"; [ "$before" = "$(stty -g)" ] && echo settings kept || echo settings changed
    exec cat`;
  return new Player([], { command: ['sh', '-c', script], env }).sees('Your throw');
}

async function expectAsFound(player, status) {
  await player.sees(/settings (kept|changed)/);
  expect(player.scrollback).toMatch(
    new RegExp(`^1\\n2\\n[^]*\\n100\\n[^]*status ${status}\\nsettings kept`),
  );
  expect(player.terminal.buffer.active.type).toBe('normal');
  expect(player.terminal.modes).toMatchObject({ bracketedPasteMode: false, wraparoundMode: true });
  // The wheel's mode was set, and is off again. The mouse was never captured.
  expect(player.output.match(/\?100\d[hl]/g)).toEqual(['?1007h', '?1007l']);
  expect(player.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(
    player.output.lastIndexOf('\x1b[?25l'),
  );
}

const signal = (player, name) => process.kill(Number(/pid (\d+)/.exec(player.output)[1]), name);

test.each([
  ['quitting', (player) => player.press(KEY.esc, KEY.down, KEY.down, KEY.enter, 'q'), 0],
  ['Ctrl+C', (player) => player.press(KEY.ctrlC), 0],
  ['SIGTERM', (player) => signal(player, 'SIGTERM'), 143],
  ['SIGHUP', (player) => signal(player, 'SIGHUP'), 129],
])('the terminal is as it was found after %s', async (_, end, status) => {
  const player = await runInShell();
  await player.press('rp').sees('Throw 2');
  end(player);
  await expectAsFound(player, status);
  expect(friendThrows()).toEqual(['rock', 'paper']);
});

test('and after a crash, whose report stays in view', async () => {
  const fault = join(home(), 'fault.cjs');
  writeFileSync(fault, `process.on('SIGUSR2', () => { throw new Error('planted fault'); });`);
  const player = await runInShell({ NODE_OPTIONS: `--require "${fault}"` });
  signal(player, 'SIGUSR2');
  await expectAsFound(player, 1);
  expect(player.scrollback).toContain('Error: planted fault');
});

test('Ctrl+Z gives the shell back, even from under a parent, and fg goes on', async () => {
  const player = await new Player([], BASH).sees('ready>');
  await player.press(`sh -c '${THROWDOWN} play rps; true'\r`).sees('Your throw');
  await player.press('r').sees('Throw 1');
  await player.press(KEY.ctrlZ).sees(/Stopped[^]*ready>/);
  await player.press('fg\r').sees('Throw 1');
  await player.press('p').sees('Throw 2');
  await player.press(KEY.ctrlC).sees(/history resume[^]*ready>/);
});

test('a suspended program can be killed', async () => {
  const player = await new Player([], BASH).sees('ready>');
  await player.press(`set -b; ${THROWDOWN} play rps\r`).sees('Your throw');
  await player.press(KEY.ctrlZ).sees(/Stopped[^]*ready>/);
  await player.press('kill %1\r').sees('Terminated');
});

test('where SIGHUP cannot be raised, as on Windows, the status is the same', async () => {
  const windows = join(home(), 'windows.cjs');
  writeFileSync(windows, `process.kill = () => { throw new Error('kill ENOSYS'); };`);
  const player = await runInShell({ NODE_OPTIONS: `--require "${windows}"` });
  signal(player, 'SIGHUP');
  await expectAsFound(player, 129);
});

test('without an alternate screen, the summary starts on a fresh line below the frame', async () => {
  const player = new Player(['play', 'rps']);
  for (const final of 'hl') {
    player.terminal.parser.registerCsiHandler({ prefix: '?', final }, ([mode]) => mode === 1049);
  }
  await player.sees('Your throw');
  await player.press('r').sees('Throw 1');
  const frame = player.rows.map((row) => row.trimEnd());
  await player.press(KEY.ctrlC).ends();
  const rows = player.scrollback.split('\n').map((row) => row.trimEnd());
  expect(rows.slice(0, frame.length)).toEqual(frame);
  expect(rows.slice(frame.length).join('\n')).toMatch(/^Rock, Paper, Scissors[^]*\nThrows +1\n/);
});
