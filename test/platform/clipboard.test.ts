import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import clipboard from 'clipboardy';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { copyText } from '#platform/clipboard.js';
import { home } from '../support/command.js';

vi.mock('clipboardy', () => ({ default: { write: vi.fn() } }));
const terminal = { draw: vi.fn(), emit: vi.fn() };
const drawn = () => terminal.draw.mock.calls.join('');
const notes = () => readFileSync(join(home(), 'notes'));

/** Puts a shell script first on the path. It writes what it wants to be seen to $notes. */
function standIn(program, script) {
  const text = `#!/bin/sh\nnotes="${join(home(), 'notes')}"\n${script}\n`;
  writeFileSync(join(home(), program), text, { mode: 0o755 });
  vi.stubEnv('PATH', home() + delimiter + process.env.PATH);
}

beforeEach(() => {
  for (const name of ['TERM', 'STY', 'WSL_DISTRO_NAME', 'TMUX', 'SSH_TTY', 'SSH_CONNECTION'])
    vi.stubEnv(name, undefined);
  vi.stubEnv('DISPLAY', 'a display');
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.resetAllMocks();
});

test('a copy is claimed when the system took it', async () => {
  expect(await copyText('狐', terminal)).toBe('copied');
  expect(clipboard.write).toHaveBeenCalledWith('狐');
  expect(terminal.draw).toHaveBeenCalledWith('\x1b]52;c;54uQ\x07');
});

test('and not when it failed', async () => {
  clipboard.write.mockRejectedValue(new Error('no display'));
  expect(await copyText('a', terminal)).toBe('sent');
});

test("nor over SSH, where the system's clipboard is another machine's", async () => {
  vi.stubEnv('SSH_TTY', 'a terminal');
  expect(await copyText('a', terminal)).toBe('sent');
  expect(clipboard.write).not.toHaveBeenCalled();
});

test('the Linux console cannot copy, and is not asked to', async () => {
  vi.stubEnv('TERM', 'linux');
  clipboard.write.mockRejectedValue(new Error('no display'));
  expect([await copyText('a', terminal), drawn()]).toEqual(['impossible', '']);
});

test.each([
  ['STY', '1.pts-0.host'],
  ['TERM', 'screen.xterm-256color'],
])('GNU screen, known by %s, gets pieces that fit its buffer', async (name, value) => {
  vi.stubEnv(name, value);
  await copyText('狐'.repeat(500), terminal);
  const pieces = drawn().split('\x1b\\').slice(0, -1);
  expect(pieces.filter((piece) => !piece.startsWith('\x1bP') || piece.length > 250)).toEqual([]);
  expect(pieces.map((piece) => piece.slice(2)).join('')).toBe(
    `\x1b]52;c;${'54uQ'.repeat(500)}\x07`,
  );
});

test('a terminal that may be GNU screen is drawn afresh', async () => {
  vi.stubEnv('TERM', 'screen-256color');
  await copyText('a', terminal);
  expect(terminal.emit.mock.calls).toEqual([['redraw']]);
});

test('a tmux without load-buffer -w fills its buffer and passes the request on', async () => {
  vi.stubEnv('TMUX', 'a stand-in');
  standIn('tmux', '[ "$*" = "load-buffer -" ] && cat > "$notes"');
  await copyText('狐', terminal);
  expect(notes().toString()).toBe('狐');
  expect(terminal.draw).toHaveBeenLastCalledWith('\x1bPtmux;\x1b\x1b]52;c;54uQ\x07\x1b\\');
});

test("WSL's clip.exe is given UTF-16", async () => {
  vi.stubEnv('WSL_DISTRO_NAME', 'Debian');
  standIn('clip.exe', 'cat > "$notes"');
  expect(await copyText('狐 │ é', terminal)).toBe('copied');
  expect(notes().toString('utf16le')).toBe('狐 │ é');
});
