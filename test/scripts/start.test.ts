import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { nodeComplaint } from '#platform/runtime.js';
import { version } from '../../package.json';
import { ROOT } from '../../scripts/build/freshness.js';
import { licenceNotices } from '../../scripts/build/notices.js';
import { CLI, home, throwdown } from '../support/command.js';
import { Player } from '../support/journey.js';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

function write(path, text, options) {
  mkdirSync(dirname(join(home(), path)), { recursive: true });
  writeFileSync(join(home(), path), text, options);
}

/** The environment in which Node runs this script before the program. */
function after(script) {
  write('first.cjs', script);
  return { ...process.env, NODE_OPTIONS: `--require "${join(home(), 'first.cjs')}"` };
}

test('every Node from 20.19 on is fit', () => {
  const versions = ['18.20.4', '20.9.0', '20.18.3', '20.19.0', '21.0.0', '22.2.0', '24.1.0'];
  expect(versions.filter(nodeComplaint)).toEqual(['18.20.4', '20.9.0', '20.18.3']);
});

test('an unfit Node gets one sentence', () => {
  const env = after(`Object.defineProperty(process.versions, 'node', { value: '18.20.4' });`);
  expect(throwdown(['solve', 'rps'], { env })).toEqual({
    status: 2,
    stdout: '',
    stderr: 'throwdown needs Node 20.19 or later, and this is Node 18.20.4.\n',
  });
});

test('a Node that lacks later additions, as 22.2 does, runs the program', () => {
  const env = after(
    `delete process.getBuiltinModule; delete require('module').enableCompileCache;`,
  );
  expect(throwdown(['--version'], { env }).stdout).toBe(`${version}\n`);
});

test('nothing is written into the program, and a damaged compile cache does not stop it', () => {
  const env = { ...process.env, TMPDIR: home(), NODE_COMPILE_CACHE: undefined };
  const program = filesIn(dirname(CLI));
  const first = throwdown(['pong', 'count', '3'], { env });
  for (const file of filesIn(home())) {
    const bytes = readFileSync(file);
    writeFileSync(file, bytes.fill(0, bytes.length >> 1));
  }
  expect(first.stdout).toMatch(/Games +195/);
  expect(throwdown(['pong', 'count', '3'], { env })).toEqual(first);
  expect(filesIn(dirname(CLI))).toEqual(program);
});

test('the menu opens in a folder that has been deleted', async () => {
  const script = 'mkdir gone; cd gone; rmdir ../gone; exec "$0" "$1"';
  const player = await new Player([], {
    command: ['sh', '-c', script, process.execPath, CLI],
  }).sees('Feedback');
  expect(player.exit).toBeUndefined();
});

describe('licence notices', () => {
  test('every bundled package has one', () => {
    const text = readFileSync(join(dirname(CLI), 'THIRD-PARTY-NOTICES.txt'), 'utf8');
    const notices = text.split(/^== /m).slice(1);
    expect(notices.find((notice) => notice.startsWith('yoga-layout'))).toContain('Meta Platforms');
    expect(notices.filter((notice) => !/copyright/i.test(notice))).toEqual([]);
  });

  test('a package without one fails the build', () => {
    write('node_modules/bare/package.json', '{ "name": "bare" }');
    const file = join(home(), 'node_modules/bare/index.js').replaceAll('\\', '/');
    expect(() => licenceNotices([file])).toThrow('bare comes without its licence');
  });
});

describe('getting ready', () => {
  const lock = (version) => JSON.stringify({ packages: { '': {}, 'node_modules/a': { version } } });

  /** What npm is asked in a checkout of one dependency, given npm's record of what it installed. */
  function npmIsAsked(record) {
    for (const file of ['scripts/ready.js', 'scripts/build/freshness.js']) {
      cpSync(join(ROOT, file), join(home(), file));
    }
    write('package.json', '{ "type": "module" }');
    write('package-lock.json', lock('2.0.0'));
    write('node_modules/a/package.json', '{ "version": "2.0.0" }');
    if (record) write('node_modules/.package-lock.json', record);
    write('bin/npm', '#!/bin/sh\necho "npm $*"; exit 1\n', { mode: 0o755 });
    const env = { PATH: join(home(), 'bin') + delimiter + process.env.PATH };
    const { stderr } = spawnSync(process.execPath, ['scripts/ready.js'], { cwd: home(), env });
    return /^npm .*/m.exec(stderr)?.[0];
  }

  test.each([
    ['was killed', undefined],
    ['was killed as it finished', '{ "packa'],
    ['is out of date', lock('1.0.0')],
  ])('an install that %s is done again, even within a dry run', (_, record) => {
    expect(npmIsAsked(record)).toMatch(/^npm ci --dry-run=false /);
  });

  test('a whole install is left alone', () => expect(npmIsAsked(lock('2.0.0'))).toBeUndefined());
});
