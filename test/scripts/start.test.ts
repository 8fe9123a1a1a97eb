import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { transformSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { scripts, version } from '../../package.json';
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

/** What `npm start` runs before anything is installed. */
function copyScripts() {
  for (const path of ['package.json', 'scripts', 'source/platform']) {
    cpSync(join(ROOT, path), join(home(), path), { recursive: true });
  }
}

/** The environment in which Node runs this script before the program. */
function after(script) {
  write('first.cjs', script);
  return { ...process.env, NODE_OPTIONS: `--require "${join(home(), 'first.cjs')}"` };
}

test.each([
  ['20.9.0', 2],
  ['20.18.3', 2],
  ['20.19.0', 0],
  ['21.0.0', 0],
])('on Node %s the exit status is %i', (value, status) => {
  const env = after(`Object.defineProperty(process.versions, 'node', { value: '${value}' });`);
  expect(throwdown(['--version'], { env }).status).toBe(status);
});

test('an unfit Node gets one sentence', () => {
  const env = after(`Object.defineProperty(process.versions, 'node', { value: '18.20.4' });`);
  expect(throwdown(['solve', 'rps'], { env })).toEqual({
    status: 2,
    stdout: '',
    stderr: 'throwdown needs Node 20.19 or later, and this is Node 18.20.4.\n',
  });
});

test.each([
  'dist/cli.js',
  'scripts/start.js',
  'scripts/prepare.js',
  'scripts/ready.js',
  'scripts/build/freshness.js',
  'source/platform/node-version.js',
])('Node 12 can parse %s, which it loads before the sentence', (file) => {
  const source = readFileSync(join(ROOT, file), 'utf8');
  const compiledFor = (target) => transformSync(source, { target }).code;
  expect(compiledFor('node12.22')).toBe(compiledFor('esnext'));
});

test('`npm start` gives an unfit Node the sentence before it installs anything', () => {
  const env = after(`Object.defineProperty(process.versions, 'node', { value: '12.22.9' });`);
  copyScripts();
  expect(
    spawnSync(process.execPath, ['scripts/start.js'], { cwd: home(), env, encoding: 'utf8' }),
  ).toMatchObject({
    status: 2,
    stderr: 'throwdown needs Node 20.19 or later, and this is Node 12.22.9.\n',
  });
});

test('`prepare`, which a git install needs, is put back after packing', () => {
  expect(scripts.postpack).toBe(`npm pkg set "scripts.prepare=${scripts.prepare}"`);
  expect(Object.keys(scripts).at(-1)).toBe('prepare');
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
  }).sees('Quit');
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
    copyScripts();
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
