import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { ruleFileSchema } from '../scripts/schema/rule-file-schema.js';
import { parseRules } from '../source/domain/keeper/parse-rules.js';
import { toRuleFile } from '../source/domain/keeper/rule-file.js';
import { inPackage } from '../source/platform/games.js';
import { home, throwdown } from './support/command.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const schema = readJson(inPackage('rules.schema.json'));
const accepts = new Ajv({ allowUnionTypes: true }).compile(schema);

test('rules.schema.json is current; npm run schema writes it', () => {
  expect(schema).toEqual(ruleFileSchema());
});

test.each(readdirSync(inPackage('source/rules')))('it accepts %s', (name) => {
  expect(accepts(readJson(inPackage(`source/rules/${name}`)))).toBe(true);
});

test.each(['rpmfw', 'rps25', 'party-pong'])(
  'rules new --like %s points to it and fits it',
  (like) => {
    throwdown(['rules', 'new', 'ours', '--like', like]);
    const written = readJson(join(home(), 'ours.json'));
    expect(readJson(new URL(written.$schema))).toEqual(schema);
    expect(accepts(written)).toBe(true);
  },
);

test.each([
  { gestures: [...'abcdefghij'], unlisted: 'tie' },
  { gestures: [{ name: 'a', key: 'я' }, 'b', 'c'], beats: { a: { b: 'hits', c: null }, b: ['c'] } },
])('it accepts what rules add makes of %j', (file) => {
  expect(accepts(toRuleFile(parseRules(JSON.stringify(file))))).toBe(true);
});

test.each([
  { gestures: ['a', 'b', 'c'], cylce: 'next' },
  { gestures: ['a', 'b', 'c'], cycle: 'sideways' },
  { gestures: ['a', 'b', 'c'.repeat(41)], cycle: 'next' },
  { gestures: ['a', 'b', { name: 'c', key: 'cc' }], cycle: 'next' },
  { kind: 'pong', plays: [{ code: 'A B', opponentLoses: 1 }] },
])('it and the validator both refuse %j', (file) => {
  expect(accepts(file)).toBe(false);
  expect(() => parseRules(JSON.stringify(file))).toThrow('1 problem');
});
