import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readOwnFormat, readRules, readRulesText } from '#domain/keeper/read-rules.js';
import { ruleFileText, toRuleFile } from '#domain/keeper/rule-file.js';
import { parseRules } from '#features/importer/model/parse-rules.js';
import { AWKWARD_NAMES, games } from '../../features/importer/support.js';
import { fixture } from '../../support/command.js';

const ring = { gestures: ['a', 'b', 'c'], cycle: 'next' };

function problemsIn(value) {
  try {
    readRules(value);
    return [];
  } catch (error) {
    return error.problems;
  }
}

test('a file of version 2 opens whole, and is written as it was', () => {
  const text = readFileSync(fixture('stored/version-2/rules/pond.json'), 'utf8');
  const game = readRulesText(text);
  expect(game.payoffs).toEqual([
    [0, -4, 2, 2],
    [4, 0, -1, 1],
    [-2, 1, 0, 0],
    [-2, -1, 0, 0],
  ]);
  expect(game.matrix[0]).toEqual([0, -1, 1, 1]);
  expect(game.verbs[0]).toEqual([undefined, undefined, 'spears', 'spears']);
  expect(game.emoji).toEqual(['🪶', undefined, undefined, undefined]);
  expect(parseRules(text)).toEqual(game);
  expect(ruleFileText(toRuleFile(game))).toBe(text);
});

test('a game that needs no version 2 has no points, and is written as version 1', () => {
  const game = readRules({ ...ring, version: 2, points: { a: 1 } });
  expect(game).not.toHaveProperty('payoffs');
  expect(game).not.toHaveProperty('emoji');
  expect(toRuleFile(game).version).toBe(1);
});

test("a gesture's verb serves the wins that have none, and keeps a large file small", () => {
  const gestures = Array.from({ length: 101 }, (_, at) => ({ name: `g${at}`, verb: `v${at}` }));
  const file = { gestures, cycle: 'next', beats: { g0: { g2: 'own' } } };
  const game = readRules(file);
  expect(game.verbs[0].slice(0, 4)).toEqual([undefined, 'v0', 'own', 'v0']);
  expect(game.verbs[0][100]).toBeUndefined();
  expect(toRuleFile(game)).toEqual({
    ...file,
    version: 2,
    kind: 'gestures',
    id: 'custom',
    name: 'custom',
  });
});

describe('a problem is placed by its pair', () => {
  test.each([
    [{ ...ring, points: { a: 0 } }, ['a', 'b'], /whole number from 1 to 10,000, not 0/],
    [{ ...ring, points: { a: { b: 10_001 } } }, ['a', 'b'], /"a" against "b".*not 10001/],
    [{ ...ring, points: { b: 1.5 } }, ['b', 'c'], /not 1.5/],
    [{ ...ring, points: { b: '2' } }, ['b', 'c'], /not "2"/],
    [
      { ...ring, points: { a: { c: 2 } } },
      ['a', 'c'],
      /"a" loses to "c", so it can have no points/,
    ],
    [
      { gestures: ['a', 'b'], unlisted: 'tie', points: { b: { a: 2 } } },
      ['b', 'a'],
      /"b" ties with "a"/,
    ],
    [
      { gestures: ['a', 'b'], beats: { a: ['b'], b: ['a'] } },
      ['b', 'a'],
      /beat the other\. Change/,
    ],
    [{ gestures: ['a', 'b', 'c'], beats: { a: ['b', 'c'] } }, ['b', 'c'], /has no outcome/],
    [{ ...ring, beats: { a: { b: '' } } }, ['a', 'b'], /is empty/],
  ])('%j', (file, pair, message) => {
    expect(problemsIn(file)).toMatchObject([
      { line: 0, pair, message: expect.stringMatching(message) },
    ]);
  });

  test('and by its line, where there is text', () => {
    const text = '{ "gestures": ["a", "b", "c"], "cycle": "next",\n"points": {\n"a": 0 } }';
    expect(() => parseRules(text)).toThrow(/Line 3: The points for "a" must be/);
  });
});

test.each([
  [{ a: ['b'] }, /no field "a"/],
  [{ ...ring, cycle: 'Next' }, /"next" or "previous"/],
  [{ gestures: ['a', 'b'], defeats: { a: ['b'] } }, /no field "defeats"/],
  [{ gestures: ['a', 'b'], beats: { a: 'b' } }, /Expected something like \["ninja"\]/],
  [{ gestures: ['a', 'b'], beats: { a: ['b', 'cook'] } }, /no gesture "cook"/],
  [{ gestures: ['a', 'b'], beats: { a: ['b'] }, points: { b: 2 } }, /"b" beats nothing/],
  [
    {
      gestures: ['a', 'b'],
      matrix: [
        [0, 2],
        [-2, 0],
      ],
    },
    /Points go under "points"/,
  ],
  [{ gestures: ['a', 'b'], matrix: [[0, 1], [-1]] }, /Row 2 of the matrix has 1 cell/],
  [{ ...ring, gestures: ['a', 'b', { name: 'c', emoji: ':c:' }] }, /one emoji/],
])('%j is refused, not guessed at', (file, message) => {
  expect(problemsIn(file)[0].message).toMatch(message);
});

test('any game with points, verbs and emoji is read back as it was written', () => {
  const stream = (...values) => fc.infiniteStream(fc.constantFrom(...values));
  const parts = [stream(1, 1, 3, 10_000), stream('cuts', 'cuts', 'cuts', 'ties', undefined)];
  fc.assert(
    fc.property(games(AWKWARD_NAMES, 12), ...parts, (table, points, verbs) => {
      const { gestures, matrix } = table;
      const worth = matrix.map((row) => row.map(() => points.next().value));
      const payoffs = matrix.map((row, a) =>
        row.map((cell, b) => cell * worth[Math.min(a, b)][Math.max(a, b)]),
      );
      const game = {
        ...readRules(table),
        verbs: matrix.map((row) => row.map((cell) => (cell > 0 ? verbs.next().value : undefined))),
        emoji: gestures.map((_, at) => (at ? undefined : '🔥')),
        ...(payoffs.flat().some((cell) => cell > 1) && { payoffs }),
      };
      expect(readRules(toRuleFile(game))).toEqual(game);
      expect(parseRules(ruleFileText(toRuleFile(game)))).toEqual(game);
    }),
    { numRuns: 100 },
  );
});

test.each([
  ['{ "gestures": ["a\u00a0b", "c", "d"],\r\n"cycle": "next" }', true],
  ['\ufeff{ "gestures": ["1", "0"], "beats": { "1": ["0"], "0": [] } }', true],
  ['{ "gestures": ["a", "b"], "beats": { "a": ["b"], "a": ["b"] } }', false],
  ['{ "gestures": ["a", "b"], "beats": { "a": ["b"], "A": [] } }', false],
  ['{ "gestures": ["a", "b", "c"], "cycle": "next", "cycle": "previous" }', false],
  [
    `{ "gestures": ["a", "b", "c"], "cycle": "next", "note": ${'['.repeat(16)}${']'.repeat(16)} }`,
    false,
  ],
])('the strict reader and the importer agree about %j', (text, isValid) => {
  if (isValid) expect(readOwnFormat(text)).toEqual(parseRules(text));
  else {
    expect(readOwnFormat(text)).toBeUndefined();
    expect(() => parseRules(text)).toThrow(/given twice|nested too deeply/);
  }
});
