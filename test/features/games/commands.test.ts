import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtInKeeper } from '#features/games/built-in.js';
import { parseRules } from '#features/importer/model/parse-rules.js';
import { fixture, home, throwdown } from '../../support/command.js';

const rules = (...args) => throwdown(['rules', ...args]);
const sample = (name) => fixture(`rules/${name}`);
const inHome = (...path) => join(home(), ...path);
const installed = () => readdirSync(inHome('rules'));
const refusal = (pattern) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^.*${pattern}.*\n$`)),
});

function drop(name, as) {
  mkdirSync(inHome('rules'), { recursive: true });
  copyFileSync(sample(name), inHome('rules', as));
}

test('list shows every game, and why a file was skipped', () => {
  drop('cycle.json', 'office.json');
  drop('bad-typo.json', 'typo.json');
  drop('cycle.json', 'rps.json');
  const { status, stdout, stderr } = rules('list');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^rps +Rock, Paper, Scissors +3 gestures +built in$/m);
  expect(stdout).toMatch(/^office .* yours$/m);
  expect(stderr).toMatch(/typo.json: Line 3: .*"ninja"\?\n.*rps.json: .*built-in game/);
});

describe('show', () => {
  test.each([
    ['RPMFW', '[m] monkey beats paper; ties with fire and water', 'monkey runs from fire'],
    ['rps', '[s] scissors beat paper', 'scissors cut paper'],
    ['undercut', '[3] three beats one for 2 points and four for 7 points', 'three undercuts four'],
    ['party-pong-overkill', 'the opponents lose 3 cups', 'below 0 cups has lost'],
  ])('%s', (id, ...phrases) => {
    const { stdout } = rules('show', id);
    for (const phrase of phrases) expect(stdout).toContain(phrase);
  });

  test('gives a large ring one line a gesture', () => {
    const { gestures } = builtInKeeper().get('rps101');
    const { stdout } = rules('show', 'rps101');
    const lines = stdout.split('\n').filter((line) => line.startsWith('  '));
    expect(stdout).toContain('each beats the next 50');
    expect(lines).toHaveLength(101);
    expect(lines[100]).toMatch(
      new RegExp(`^  ${gestures[100]} .* ${gestures[0]} to ${gestures[49]}$`),
    );
  });

  test('says what was guessed about a file that was dropped in', () => {
    mkdirSync(inHome('rules'));
    writeFileSync(
      inHome('rules', 'pond.txt'),
      'heron: pike\npike: otter\notter: heron\nA heron is worth double.',
    );
    expect(rules('show', 'pond').stderr).toMatch(
      /^.*assumed.*--reverse.\n.*Not read as rules or points: "A heron is worth double." \(line 4\).\n$/,
    );
  });

  test('as JSON is the rule file', () => {
    expect(parseRules(rules('show', 'rps101', '--format', 'json').stdout)).toEqual(
      builtInKeeper().get('rps101'),
    );
  });

  test('as CSV is the table of points, which reads back without a guess', () => {
    const { stdout } = rules('show', 'rps', '--format', 'csv');
    expect(stdout).toBe(
      'Points for the row,rock,paper,scissors\nrock,0,-1,1\npaper,1,0,-1\nscissors,-1,1,0\n',
    );
    writeFileSync(inHome('back.csv'), stdout);
    expect(rules('show', 'back.csv', '--format', 'csv')).toEqual({ status: 0, stdout, stderr: '' });
    expect(rules('show', 'party-pong', '--format', 'csv')).toEqual(refusal('is a Pong game'));
  });

  test('refuses an unknown game', () =>
    expect(rules('show', 'rpsk')).toEqual(refusal('did you mean')));
});

test.each([
  ['charts/multipliers.csv', ['--multipliers'], 'moss beats flint for 3 points'],
  ['charts/neutral-pairs.txt', ['--unlisted', 'tie'], 'Pike beats Horse; ties with Bow'],
  ['doubtful/two-relations.json', ['--wins', 'destructive'], 'moss beats gale'],
])('%s needs %j, and is added with the answer in it', (name, flags, rule) => {
  const file = fixture(`imports/${name}`);
  expect(rules('check', file)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(flags[0]),
  });
  expect(rules('add', file, '--id', 'mine', ...flags).status).toBe(0);
  expect(rules('show', 'mine').stdout).toContain(rule);
});

test("a file in the user's folder needs no evidence, and is asked nothing", () => {
  mkdirSync(inHome('rules'));
  copyFileSync(fixture('imports/doubtful/two-relations.json'), inHome('rules', 'five.json'));
  for (const folder of ['rules', '.']) writeFileSync(inHome(folder, 'duel.json'), '{"a":["b"]}');
  expect(rules('list')).toMatchObject({ stdout: expect.stringMatching(/^duel /m), stderr: '' });
  expect(rules('show', 'five').stderr).toMatch(/"nourishes" is not stated.*\n.*"destructive"/);
  expect(rules('check', inHome('rules', 'duel.json')).status).toBe(0);
  expect(rules('check', inHome('duel.json')).status).toBe(1);
});

describe('check', () => {
  test('says back what it understood', () => {
    expect(rules('check', sample('spreadsheet.csv'))).toEqual({
      status: 0,
      stdout: expect.stringContaining('bear beats ninja'),
      stderr: expect.stringContaining('assumed that the row wins'),
    });
  });

  test('exits 1 on problems, and 2 on a file that it cannot read', () => {
    expect(rules('check', sample('bad-typo.json'))).toEqual({
      status: 1,
      stdout: expect.stringContaining('Line 3: There is no gesture "ninjas"'),
      stderr: '',
    });
    expect(rules('check', 'absent.csv')).toEqual(refusal('no such file'));
  });

  test('passes a game of nothing but ties, with a warning', () => {
    writeFileSync(inHome('truce.json'), '{ "gestures": ["a", "b"], "unlisted": "tie" }');
    expect(rules('check', 'truce.json')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('no round can end'),
    });
  });
});

describe('a direction', () => {
  const imported = (name) => fixture(`imports/samples/${name}`);
  const ASSUMED =
    /^.*unknown-verb.txt: .*assumed that "trails" is a win: heron beats otter.*--reverse.*\n$/;

  test('that is assumed is said in one line, by any command that is given the path', () => {
    const { status, stdout, stderr } = throwdown([
      'solve',
      imported('unknown-verb.txt'),
      '--format',
      'json',
    ]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringMatching(ASSUMED) });
    expect(JSON.parse(stdout).matrix[0]).toEqual([0, 1, -1]);
  });

  test('is turned round by --reverse, with its points, and then stands in the saved file', () => {
    const added = rules('add', imported('points.md'), '--reverse');
    expect(added).toMatchObject({ status: 0, stderr: '' });
    expect(rules('show', 'points')).toEqual({
      status: 0,
      stdout: expect.stringContaining('heron beats otter for 4 points'),
      stderr: '',
    });
  });

  test('that turns a known game upside down gets a warning, until it is reversed', () => {
    expect(rules('check', imported('backwards.json'))).toEqual({
      status: 0,
      stdout: expect.stringContaining('rock beats paper'),
      stderr: expect.stringContaining(
        'Warning: rock beats paper here, the opposite of Rock, Paper',
      ),
    });
    expect(rules('check', imported('backwards.json'), '--reverse')).toEqual({
      status: 0,
      stdout: expect.stringContaining('paper beats rock'),
      stderr: '',
    });
  });
});

describe('new', () => {
  test.each(['rpskl', 'party-pong'])('writes a working copy of %s under its own name', (like) => {
    expect(rules('new', 'ours', '--like', like).status).toBe(0);
    expect(parseRules(readFileSync(inHome('ours.json'), 'utf8'))).toEqual({
      ...builtInKeeper().get(like),
      id: 'ours',
      name: 'ours',
      description: '',
      menu: {},
    });
  });

  test('overwrites only with --force', () => {
    writeFileSync(inHome('ours.json'), 'precious');
    expect(rules('new', 'ours')).toEqual(refusal('--force'));
    expect(readFileSync(inHome('ours.json'), 'utf8')).toBe('precious');
    expect(rules('new', 'ours', '--force').status).toBe(0);
    expect(readFileSync(inHome('ours.json'), 'utf8')).toContain('"rock"');
  });

  test.each([
    ['../up', 'letters, digits and hyphens'],
    ['rps', 'built-in'],
  ])('refuses the id %s', (id, reason) => {
    expect(rules('new', id)).toEqual(refusal(reason));
  });
});

describe('add', () => {
  test('converts a spreadsheet, which then goes by its id', () => {
    expect(rules('add', sample('spreadsheet.csv'), '--id', 'office').stdout).toMatch(
      /bear beats ninja.*throwdown play office/s,
    );
    expect(JSON.parse(readFileSync(inHome('rules', 'office.json'), 'utf8'))).toMatchObject({
      id: 'office',
      name: 'office',
      beats: { bear: ['ninja'] },
    });
    expect(rules('show', 'office').stdout).toContain('hunter beats bear');
  });

  test('installs nothing from a file with problems', () => {
    expect(rules('add', sample('bad-both-win.csv'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('each beat the other'),
    });
    expect(existsSync(inHome('rules'))).toBe(false);
  });

  test("replaces the user's game only with --force, and a built-in one never", () => {
    drop('spreadsheet.csv', 'office.csv');
    const add = (...args) => rules('add', sample('wide-names.json'), ...args);
    expect(add('--id', 'office')).toEqual(refusal('--force'));
    expect(add('--id', 'rps', '--force')).toEqual(refusal('built-in'));
    expect(installed()).toEqual(['office.csv']);
    expect(add('--id', 'office', '--force').status).toBe(0);
    expect(installed()).toEqual(['office.json']);
  });

  test('keeps a broken file of the same name', () => {
    drop('bad-typo.json', 'cycle.json');
    expect(rules('add', sample('cycle.json'))).toEqual(refusal('already exists'));
  });

  test('says why the folder cannot be written', () => {
    writeFileSync(inHome('rules'), '');
    expect(rules('add', sample('cycle.json'))).toEqual(refusal('Cannot write'));
  });
});

describe('remove', () => {
  test.each([
    ['cycle.json', 'office'],
    ['bad-typo.json', 'office'],
    ['cycle.json', 'rps'],
  ])('removes %s saved as %s', (name, id) => {
    drop(name, `${id}.json`);
    expect(rules('remove', id).status).toBe(0);
    expect(installed()).toEqual([]);
  });

  test('refuses a built-in game and an unknown one', () => {
    drop('cycle.json', 'office.json');
    expect(rules('remove', 'rps', '--force')).toEqual(refusal('built-in'));
    expect(rules('remove', 'pub')).toEqual(refusal('You have office'));
    expect(installed()).toEqual(['office.json']);
  });
});
