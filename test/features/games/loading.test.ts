// What the built command loads, as V8's coverage report lists it.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadKeeper } from '#features/games/find.js';
import { fixture, home, throwdown } from '../../support/command.js';

/** Text from the importer itself, from Lezer and from csv-parse. */
const IMPORTER = /No rules were found|Parser version|CSV_INVALID_OPTION/;

function loadsImporter(args) {
  const folder = join(home(), 'coverage');
  const { status } = throwdown(args, { env: { ...process.env, NODE_V8_COVERAGE: folder } });
  expect(status).toBe(0);
  const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
  const chunks = result.filter(({ url }) => url.includes('/dist/chunks/'));
  return chunks.some(({ url }) => IMPORTER.test(readFileSync(new URL(url), 'utf8')));
}

const commandsFor = (file) => [
  ['solve', fixture(`rules/${file}`)],
  ['rules', 'check', fixture(`rules/${file}`)],
  ['rules', 'show', 'ours'],
  ['rules', 'list'],
];

test.each([
  ...commandsFor('cycle.json').map((args) => ['cycle.json', args, false]),
  ...commandsFor('records.json').map((args) => ['records.json', args, true]),
  ['records.json', ['solve', 'rps'], false],
])('with %s in the folder, %j loads the importer: %s', (file, args, expected) => {
  mkdirSync(join(home(), 'rules'));
  copyFileSync(fixture(`rules/${file}`), join(home(), 'rules', 'ours.json'));
  expect(loadsImporter(args)).toBe(expected);
});

test('a file that needs the importer is not read until the keeper is asked for it', async () => {
  const file = join(home(), 'rules', 'ours.txt');
  mkdirSync(join(home(), 'rules'));
  writeFileSync(file, 'a beats b\nb beats c\nc beats a\n');
  const keeper = await loadKeeper();
  writeFileSync(file, 'x beats y\ny beats z\nz beats x\n');
  expect(keeper.get('ours').gestures).toEqual(['x', 'y', 'z']);
});

test('a repeated key is reported, even behind an invisible character', () => {
  const beats = '{"a":["c"],"a"\u200b:["b"],"b":["c"],"c":["a"]}';
  writeFileSync(join(home(), 'twice.json'), `{"gestures":["a","b","c"],"beats":${beats}}`);
  expect(throwdown(['rules', 'check', 'twice.json']).status).toBe(1);
});
