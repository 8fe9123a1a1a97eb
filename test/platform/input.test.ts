import { afterEach, expect, test, vi } from 'vitest';
import { endOfInputKeys } from '#platform/input.js';
import { throwdown } from '../support/command.js';

afterEach(() => vi.restoreAllMocks());

test.each([
  ['linux', 'Ctrl+D'],
  ['win32', 'Ctrl+Z and then Enter'],
])('on %s the input is ended by %s', (platform, keys) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  expect(endOfInputKeys()).toBe(keys);
});

test('Ctrl+Z, as Node reads it from a Windows console, ends the input', () => {
  const input = 'r\r\n\x1a\r\np\r\n';
  const { stdout, stderr } = throwdown(['play', 'rps'], { input });
  expect([/Throws +(\d+)/.exec(stdout)[1], stderr]).toEqual(['1', '']);
});
