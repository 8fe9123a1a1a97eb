import { afterEach, expect, test, vi } from 'vitest';
import { print, printJson, tell } from '#platform/output.js';

vi.mock('node:tty', () => ({ isatty: () => true }));
afterEach(() => vi.restoreAllMocks());

test("a Windows console is written to through Node's streams", () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const streams = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  print('狐');
  printJson('\u009b');
  tell('é');
  expect(streams.map(({ mock }) => mock.calls.join(''))).toEqual(['狐"\\u009b"\n', 'é\n']);
});
