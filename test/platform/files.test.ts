import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { replaceFile, saveExport } from '#platform/files.js';
import { CLI, home, throwdown } from '../support/command.js';

afterEach(() => vi.restoreAllMocks());

test.each([0o664, 0o666, 0o600, 0o755])('a replaced file keeps mode %i', (mode) => {
  const path = join(home(), 'game.json');
  writeFileSync(path, 'old');
  chmodSync(path, mode);
  replaceFile(path, 'new');
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['new', mode]);
});

test('a saved CSV file starts with a byte-order mark, and no other does', () => {
  vi.spyOn(process, 'cwd').mockReturnValue(home());
  const saved = (extension) => readFileSync(saveExport('table', extension, '狐'), 'utf8');
  expect(['csv', 'json', 'txt'].map(saved)).toEqual(['\ufeff狐', '狐', '狐']);
});

test.runIf(process.platform === 'linux').each([
  ['is ignored', 'elsewhere', '.local/share/throwdown/rules'],
  ['is still used if the data is there', 'data/throwdown', 'data/throwdown/rules'],
])('a relative XDG_DATA_HOME %s', (_, existing, expected) => {
  const [HOME, XDG_DATA_HOME] = [home(), 'data'];
  mkdirSync(join(HOME, existing), { recursive: true });
  mkdirSync(join(HOME, expected), { recursive: true });
  writeFileSync(join(HOME, expected, 'damaged.json'), '{');
  const { stderr } = throwdown(['rules', 'list'], { env: { HOME, XDG_DATA_HOME } });
  expect(stderr).toContain('damaged.json');
});

test('a named pipe among the rule files is reported, not waited for', () => {
  mkdirSync(join(home(), 'rules'));
  execFileSync('mkfifo', [join(home(), 'rules', 'x.json')]);
  expect(throwdown(['rules', 'list'], { timeout: 60_000 })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('rpskl'),
    stderr: expect.stringMatching(/x\.json: It is not a file/),
  });
});

test('a rule file named on the command line may be a pipe', () => {
  const script = `"$0" "$1" rules check <(echo fox beats hen)`;
  const said = execFileSync('bash', ['-c', script, process.execPath, CLI], { encoding: 'utf8' });
  expect(said).toContain('has no problems');
});
