import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { countGames, GameKeeper, getGames, listGames } from '#index.js';
import { asListing, houseRules } from '../domain/pong/reference.js';
import { fixture } from '../support/command.js';

test('getGames gives the lines, each with its trailing space', () => {
  expect(asListing(getGames(2))).toBe(readFileSync(fixture('pong/two-cups.txt'), 'utf8'));
  expect(getGames(0)).toEqual(['Team 1 Wins: ']);
  expect(getGames(5)).toEqual([...listGames(5)]);
});

test('getGames refuses what would not fit in memory, and points to listGames', () => {
  const rules = houseRules(Array.from({ length: 32 }, (_, at) => [`P${at}`, 1]));
  for (const call of [() => getGames(8), () => getGames(4, { rules })]) {
    expect(call).toThrow(RangeError);
    expect(call).toThrow('listGames');
  }
});

test('listGames is lazy, and can be gone through again', () => {
  const games = listGames(200);
  const [first] = games;
  const [again] = games;
  expect(first).toBe(`Team 1 Wins: ${'1:A 2:A '.repeat(199)}1:A `);
  expect(again).toBe(first);
});

test('all three take the same filters', () => {
  const options = { winner: 2, opening: '1:x 2:X' };
  expect(getGames(2, options)).toEqual(['Team 2 Wins: 1:X 2:X 1:X ']);
  expect([...listGames(2, options)]).toEqual(getGames(2, options));
  expect(countGames(2, options)).toBe(1n);
});

test('rules are a game, an id or a path', () => {
  const id = 'party-pong-overkill';
  const choices = [GameKeeper.builtIn().get(id), id, `source/rules/${id}.json`];
  expect(choices.map((rules) => countGames(2, { rules }))).toEqual([37n, 37n, 37n]);
});

describe.each([getGames, listGames, countGames])('%o', (call) => {
  test.each([
    [-1, undefined, 'from 0 to 200, not -1'],
    [2.5, undefined, 'not 2.5'],
    [201, undefined, 'not 201'],
    ['3', undefined, 'not "3"'],
    [2, 'party-pong', 'options must be an object'],
    [2, { winer: 1 }, 'rules, winner or opening, not "winer"'],
    [2, { winner: 3 }, 'winner must be 1 or 2'],
    [2, { opening: ['1:A'] }, 'opening must be text'],
    [2, { opening: '2:A' }, 'turn 1 belongs to Team 1'],
    [2, { rules: 'rps' }, 'a gesture game'],
    [2, { rules: { kind: 'gestures', id: 'rps' } }, 'rules must be a Pong game'],
  ])('refuses %j with %j at once', (cups, options, message) => {
    expect(() => call(cups, options)).toThrow(RangeError);
    expect(() => call(cups, options)).toThrow(message);
  });
});
