import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { readRules } from '#domain/keeper/read-rules.js';
import { toRuleFile } from '#domain/keeper/rule-file.js';
import { inPackage } from '#platform/package.js';
import { parseRules } from '#features/importer/model/parse-rules.js';
import { ruleFileSchema } from '../scripts/schema/rule-file-schema.js';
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

describe('it agrees with the reader', () => {
  const game = (fields) => ({ gestures: ['a', 'b', 'c'], cycle: 'next', ...fields });
  const gesture = (fields) => game({ gestures: ['a', 'b', { name: 'c', ...fields }] });
  const play = (fields) => ({ kind: 'pong', plays: [{ code: 'A', opponentLoses: 1, ...fields }] });
  const VALUES = [
    ...[null, true, 0, 1, 2, 3, 1.5, -1, 10_000, 10_001, [], {}, { order: 1 }, { order: 'x' }],
    ...['', 'x', 'X', 'я', 'İ', '?', '🔥', '🔥🔥', '👩‍🔬', '🇯🇵', '1️⃣', 'A B', 'a\x07', 'a\u202e'],
    ...['tie', 'win', 'next', 'gestures', 'x'.repeat(41), 'x'.repeat(201), 'x'.repeat(2001)],
  ];
  const reads = (file) => {
    try {
      return Boolean(readRules(file));
    } catch (error) {
      if (error.name === 'RulesError') return false;
      throw error;
    }
  };
  const fieldsOf = (object) => [...Object.keys(object.properties), 'cylce'];
  const [gestureGame, pongGame] = schema.anyOf;
  // These depend on the rest of the file, which a schema cannot follow.
  const isAlone = (field) =>
    !['beats', 'ties', 'matrix', 'opponentLoses', 'throwerLoses', 'made', 'missed'].includes(field);

  test.each([
    ['a game', game, fieldsOf(gestureGame)],
    ['a gesture', gesture, fieldsOf(gestureGame.properties.gestures.items.anyOf[1])],
    ['a menu', (menu) => game({ menu }), fieldsOf(gestureGame.properties.menu)],
    ['points', (points) => game({ points }), ['a']],
    ['the points of a win', (a) => game({ points: { a } }), ['b']],
    ['a play', play, fieldsOf(pongGame.properties.plays.items)],
  ])('on every field of %s', (_, fileWith, fields) => {
    const files = fields
      .filter(isAlone)
      .flatMap((field) => VALUES.map((value) => fileWith({ [field]: value })))
      .filter(({ points }) => !points?.order && !points?.a?.order);
    expect(files.filter((file) => accepts(file) !== reads(file))).toEqual([]);
    expect(new Set(files.map(reads))).toEqual(new Set([true, false]));
  });
});
