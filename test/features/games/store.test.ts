import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtInKeeper } from '#features/games/built-in.js';
import { findGame, findGestureGame, findPongGame, loadKeeper } from '#features/games/find.js';
import { AlreadyThere, saveGame } from '#features/games/store.js';
import { fixture, home } from '../../support/command.js';

const signs = (matrix) =>
  matrix.map((row) => row.map((cell) => '-0+'[cell + 1]).join('')).join(' ');

describe('the built-in games', () => {
  const keeper = builtInKeeper();

  test('are all usable, and come in the order of the menu', () => {
    expect(keeper.broken()).toEqual([]);
    expect(
      keeper
        .list()
        .map(({ id }) => id)
        .join(' '),
    ).toBe(
      'rps rpskl rpsfw rpmfw glico undercut rps7 rps9 rps11 rps15 rps25 rps101 party-pong party-pong-overkill',
    );
  });

  test.each([
    ['rps', '0-+ +0- -+0'],
    ['rpskl', '0-+-+ +0-+- -+0-+ +-+0- -+-+0'],
    ['rpsfw', '0-+-+ +0--+ -+0-+ +++0- ---+0'],
    ['rpmfw', '0-+-+ +0--+ -+000 ++00- --0+0'],
  ])('%s has its table, and the letters of its id for keys', (id, table) => {
    const game = keeper.get(id);
    expect(signs(game.matrix)).toBe(table);
    expect(game.keys.join('')).toBe(id);
  });

  test.each([
    ['glico', ['2', '1', '2']],
    ['undercut', ['10', '26', '13', '16', '1']],
  ])('%s has points, and its known best play', (id, weights) => {
    const { payoffs } = keeper.get(id);
    const earnings = payoffs.map((row) =>
      row.reduce((sum, points, b) => sum + points * weights[b], 0),
    );
    expect(earnings).toEqual(weights.map(() => 0));
  });

  test.each([7, 9, 11, 15, 25, 101])('in RPS-%d each gesture beats the next half', (size) => {
    const half = (size - 1) / 2;
    const first = `0${'+'.repeat(half)}${'-'.repeat(half)}`;
    const rows = Array.from(first, (_, row) => (first + first).slice(size - row, 2 * size - row));
    expect(signs(keeper.get(`rps${size}`).matrix)).toBe(rows.join(' '));
  });
});

test("a file dropped into the user's folder is a game, and an editor's leavings are not", async () => {
  const folder = join(home(), 'rules');
  mkdirSync(folder);
  for (const name of ['Office.CSV', '.office.csv.swp', '~$office.xlsx', 'office.csv~']) {
    copyFileSync(fixture('rules/spreadsheet.csv'), join(folder, name));
  }
  const keeper = await loadKeeper();
  expect(keeper.list().at(-1)).toMatchObject({ id: 'office', name: 'Office' });
  expect(keeper.broken()).toEqual([]);
});

test('a path stands wherever an id does', async () => {
  expect((await findGestureGame(fixture('rules/cycle.json'))).gestures).toEqual([
    'bear',
    'ninja',
    'hunter',
  ]);
  await expect(findGame('./absent.json')).rejects.toThrow(
    'Cannot read ./absent.json: there is no such file',
  );
});

test('a game of the other kind is refused, with the choices', async () => {
  await expect(findPongGame('rps')).rejects.toThrow(
    /is a gesture game.*party-pong, party-pong-overkill or/,
  );
  await expect(findGestureGame('party-pong')).rejects.toThrow(/is a Pong game.*rps, rpskl/);
});

test('a file may have 4 MB and no more', async () => {
  const path = join(home(), 'padded.json');
  const padded = (size) => '{ "beats": { "a": ["b"] } }'.padEnd(size);
  writeFileSync(path, padded(4 * 2 ** 20));
  expect((await findGame(path)).id).toBe('padded');
  writeFileSync(path, padded(4 * 2 ** 20 + 1));
  await expect(findGame(path)).rejects.toThrow('at most 4 MB');
});

test('a saved game is in the keeper at once, and is replaced only when that is asked for', async () => {
  const keeper = await loadKeeper();
  const game = { ...keeper.list()[0], id: 'ours', name: 'First' };
  saveGame(game, keeper);
  expect(keeper.get('ours')).toEqual(game);
  expect(() => saveGame({ ...game, name: 'Second' }, keeper)).toThrow(AlreadyThere);
  expect((await loadKeeper()).get('ours').name).toBe('First');
  saveGame({ ...game, name: 'Second' }, keeper, { force: true });
  expect(keeper.get('ours').name).toBe('Second');
  expect(keeper.broken()).toEqual([]);
});

test("a user's game keeps an id that a built-in game took later", async () => {
  expect((await findGame('glico')).gestures).toContain('rock');
  mkdirSync(join(home(), 'rules'));
  copyFileSync(fixture('rules/cycle.json'), join(home(), 'rules', 'glico.json'));
  expect((await findGame('Glico')).gestures).toContain('bear');
  expect((await loadKeeper()).broken()).toEqual([]);
});
