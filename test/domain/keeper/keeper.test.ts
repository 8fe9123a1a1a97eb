import { expect, test, vi } from 'vitest';
import { InputError } from '#domain/errors.js';
import { GameKeeper } from '#domain/keeper/keeper.js';
import { readRules as read } from '#domain/keeper/read-rules.js';

function source(file, fields = {}, builtIn = false) {
  const value = { gestures: ['a', 'b', 'c'], cycle: 'next', ...fields };
  return { file, builtIn, load: vi.fn(() => read(value, { file })) };
}

const ids = (keeper) => keeper.list().map(({ id }) => id);

test('a built-in game costs one read, in any letter case', () => {
  const sources = [source('one.json', {}, true), source('two.json', {}, true), source('mine.json')];
  const keeper = new GameKeeper(sources);
  expect(keeper.get('TWO')).toBe(keeper.get('two'));
  expect(sources.map(({ load }) => load.mock.calls.length)).toEqual([0, 1, 0]);
});

test('games are listed by their place in the menu, and then by id', () => {
  const keeper = new GameKeeper([
    source('z.json'),
    source('a.json'),
    source('late.json', { menu: { order: 10 } }),
    source('soon.json', { menu: { order: 9 } }),
  ]);
  expect(ids(keeper)).toEqual(['soon', 'late', 'a', 'z']);
});

test('a game is named after its file unless it names itself', () => {
  const keeper = new GameKeeper([
    source('x/Règles du bureau.csv'),
    source('b.json', { id: 'own' }),
  ]);
  expect(keeper.get('regles-du-bureau').name).toBe('Règles du bureau');
  expect(keeper.fileOf('own')).toBe('b.json');
});

test('an unknown id gets the likely one and the choices', () => {
  const keeper = new GameKeeper([source('office.json'), source('pub.json')]);
  expect(() => keeper.get('ofice')).toThrow(
    'There is no game "ofice"; did you mean office? The games are office and pub.',
  );
});

test('a broken file has a reason and stops nothing else', () => {
  const locked = {
    file: 'locked.json',
    builtIn: false,
    load() {
      throw new InputError('Permission is denied.');
    },
  };
  const keeper = new GameKeeper([
    source('bad.json', { name: 1, id: '!' }),
    locked,
    source('good.json'),
  ]);
  expect(ids(keeper)).toEqual(['good']);
  expect(keeper.broken()).toMatchObject([
    { file: 'bad.json', reason: expect.stringMatching(/^"id" must be .* \(1 more problem\)$/) },
    { file: 'locked.json', reason: 'Permission is denied.' },
  ]);
  expect(() => keeper.get('bad')).toThrow(/^bad.json is not usable: "id"/);
});

test('an id goes to a built-in game, and then to the file that is named after it', () => {
  const keeper = new GameKeeper([
    source('mine/rps.json', { name: 'Mine' }),
    source('ours/classic.json', { id: 'rps', name: 'Ours' }, true),
    source('mine/copy.json', { id: 'pub' }),
    source('mine/pub.json'),
  ]);
  expect(keeper.get('rps').name).toBe('Ours');
  expect([keeper.isBuiltIn('RPS'), keeper.isBuiltIn('pub')]).toEqual([true, false]);
  expect(keeper.broken()).toMatchObject([
    { file: 'mine/rps.json', reason: expect.stringContaining('belongs to a built-in game') },
    { file: 'mine/copy.json', reason: expect.stringContaining('belongs to mine/pub.json') },
  ]);
});

test('a game cannot be changed, at any depth', () => {
  const game = read({ gestures: ['a', 'b', 'c'], cycle: 'next' });
  const pong = read({ plays: [{ code: 'A', opponentLoses: 1 }] });
  expect(() => game.gestures.reverse()).toThrow(TypeError);
  expect(() => game.matrix[0].fill(1)).toThrow(TypeError);
  expect(() => (game.id = 'other')).toThrow(TypeError);
  expect(() => (pong.plays[0].opponentLoses = 0)).toThrow(TypeError);
});
