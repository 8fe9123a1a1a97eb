// What the built command loads, as V8's coverage report lists it.
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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
