// Locks where there is no /proc, as on macOS and Windows.
import { mkdirSync, openSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { lock, unlock } from '#platform/locks.js';
import { home } from '../support/command.js';

vi.mock('#platform/process-status.js', () => ({ statusOf: () => undefined }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, openSync: vi.fn(fs.openSync) };
});

const locks = () => readdirSync(join(home(), 'locks'));

/** Leaves a lock file in the name of a live process that does not hold it. */
function lockAsParent() {
  const namespace = statSync('/proc/self/ns/pid', { throwIfNoEntry: false })?.ino ?? 0;
  mkdirSync(join(home(), 'locks'));
  writeFileSync(join(home(), 'locks', `match.${namespace}.${process.ppid}.0`), '');
}

test('a process id that was given out again keeps nothing locked', () => {
  lockAsParent();
  expect(lock('match')).toBe(true);
  unlock('match');
  expect(locks()).toEqual([]);
});

test.each(['EAGAIN', 'EBUSY'])('a lock file that is held (%s) keeps others out', (code) => {
  lockAsParent();
  openSync.mockImplementationOnce(openSync.getMockImplementation()).mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code });
  });
  expect(lock('match')).toBe(false);
  expect(locks()).toEqual([expect.stringContaining(`.${process.ppid}.`)]);
});
