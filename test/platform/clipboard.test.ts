import clipboard from 'clipboardy';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { copyText } from '../../source/platform/clipboard.js';

vi.mock('clipboardy', () => ({ default: { write: vi.fn() } }));
const terminal = { draw: vi.fn() };

beforeEach(() => {
  for (const name of ['TMUX', 'SSH_TTY', 'SSH_CONNECTION']) vi.stubEnv(name, undefined);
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
