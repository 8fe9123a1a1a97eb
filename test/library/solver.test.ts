import { expect, test } from 'vitest';
import { balance, GameKeeper, parseRules, solve } from '#index.js';
import { rpsWith, ruleFileOf } from '../domain/gestures/solver/games.js';
import { throwdown } from '../support/command.js';

const builtIn = (id) => GameKeeper.builtIn().get(id);

test("returns the fields of the command's JSON", () => {
  const printed = JSON.parse(throwdown(['solve', 'rpmfw', '--format', 'json']).stdout);
  expect(solve(builtIn('rpmfw'))).toStrictEqual(printed);
});

test('names what is never worth throwing', () => {
  const game = parseRules(`{
    "gestures": ["rock", "paper", "scissors", "well"],
    "beats": { "rock": ["scissors"], "paper": ["rock", "well"], "scissors": ["paper"], "well": ["rock", "scissors"] }
  }`);
  expect(solve(game)).toMatchObject({
    probabilities: ['0', '1/3', '1/3', '1/3'],
    balanced: false,
    neverThrow: ['rock'],
  });
});

test('keeps signs in the matrix, and points in the payoffs', () => {
  expect(solve(parseRules(ruleFileOf(rpsWith(2, 1, 1))))).toMatchObject({
    matrix: rpsWith(1, 1, 1),
    payoffs: rpsWith(2, 1, 1),
    probabilities: ['1/4', '1/2', '1/4'],
    fair: false,
  });
});

test('balance names the win that makes rpsfw fair', () => {
  expect(balance(builtIn('rpsfw'))).toStrictEqual({
    game: 'rpsfw',
    balanced: true,
    fair: false,
    fewest: true,
    outcomes: [],
    points: [{ winner: 'water', loser: 'fire', points: 3 }],
  });
});

test('changing a result changes neither the game nor the next result', () => {
  const game = builtIn('rps');
  const before = structuredClone(solve(game));
  const { gestures, matrix, probabilities } = solve(game);
  for (const list of [gestures, matrix[0], probabilities]) list.pop();
  expect(solve(game)).toEqual(before);
});

test('says what is wrong with anything but a gesture game', () => {
  expect(() => solve(builtIn('party-pong'))).toThrow('"party-pong" is a Pong game');
  expect(() => balance(builtIn('party-pong'))).toThrow('only a gesture game can be balanced');
  expect(() => solve('rps')).toThrow('Only a game from GameKeeper or parseRules can be solved');
  expect(() => solve(undefined)).toThrow('Only a game from GameKeeper or parseRules can be solved');
});
