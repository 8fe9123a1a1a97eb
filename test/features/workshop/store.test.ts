import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RulesError } from '#domain/keeper/problems.js';
import { readRules } from '#domain/keeper/read-rules.js';
import { fullKeeper, saveGame } from '#features/games/index.js';
import { parseRules } from '#features/importer/model/index.js';
import { designOf } from '#features/workshop/model/gestures.js';
import { originOf } from '#features/workshop/origin.js';
import { routeToFile } from '#features/workshop/rule-files.js';
import { WorkshopStore } from '#features/workshop/store.js';
import { fixture, home } from '../../support/command.js';

function written(name, text) {
  const path = join(home(), name);
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, text);
  return path;
}

describe('unsaved work', () => {
  test('of version 1 opens whole', () => {
    copyFileSync(fixture('stored/workshop-1.json'), written('workshop/old.json', ''));
    const { game, marks } = new WorkshopStore().resume('old').design;
    expect(game).toMatchObject({
      name: 'Elements',
      description: 'Four of them.',
      keys: ['1', 'w', 'r', 'a'],
      plural: [false, false, true, false],
      payoffs: [
        [0, -3, 1, 0],
        [3, 0, -1, 0],
        [-1, 1, 0, 0],
        [0, 0, 0, 0],
      ],
    });
    expect([game.emoji[0], game.verbs[1][0], marks[0].pair]).toEqual(['🔥', 'douses', [2, 3]]);
  });

  test('of version 1 may say which of your games it came from', () => {
    copyFileSync(fixture('stored/workshop-1-origin.json'), written('workshop/new.json', ''));
    const keeper = fullKeeper(parseRules);
    saveGame(readRules(JSON.parse(stored).rules), keeper);
    expect(new WorkshopStore().resume('new').origin).toEqual(originOf('elements', keeper));
  });

  test('waits once it is closed, and leaves nothing once it is discarded', () => {
    const [store, design] = [new WorkshopStore(), designOf('a b')];
    const autosave = store.start();
    const { id } = autosave;
    autosave.keep({ design: designOf('x y') });
    autosave.keep({ design });
    autosave.flush();
    expect(store.waiting()).toEqual([]);
    autosave.close();
    expect(store.waiting()).toMatchObject([{ id, design: { game: { gestures: ['a', 'b'] } } }]);
    store.resume(id).autosave.discard();
    expect(['workshop', 'locks'].flatMap((name) => readdirSync(join(home(), name)))).toEqual([]);
  });

  const stored = readFileSync(fixture('stored/workshop-1.json'), 'utf8');
  test.each([
    [stored.slice(0, 90), 'damaged'],
    [stored.replace('"version":1', '"version":2'), 'a newer version'],
    [stored.replace('[2,3]', '[2,4]'), '"marks"'],
    [stored.replace('"water":3', '"water":0'), '"rules"'],
  ])('that cannot be read is reported and left alone: %#', (text, reason) => {
    const path = written('workshop/bad.json', text);
    const store = new WorkshopStore();
    expect(store.waiting()).toEqual([]);
    expect(store.unreadable()[0].reason).toContain(reason);
    expect(() => store.resume('bad')).toThrow(reason);
    expect(readFileSync(path, 'utf8')).toBe(text);
  });
});

describe('a file with problems', () => {
  const FILES = {
    'own.json':
      '{ "version": 2, "gestures": ["ant", "bee", "cat", "dog"],\r\n"beats": { "bee": ["cat"], "cat": ["bee", "dog"], "ant": ["bee"] }, "ties": { "bee": ["dog"] } }',
    'sentences.txt':
      'ant beats bee\r\nbee beats cat\r\ncat beats bee\r\ncat beats dog\r\nbee ties with dog\r\n',
    'table.csv':
      ',ant,bee,cat,dog\nant,tie,win,,\nbee,lose,tie,win,tie\ncat,,win,tie,win\ndog,,tie,lose,tie\n',
  };
  test.each(Object.entries(FILES))('%s opens with each of those pairs marked', (name, text) => {
    const { game, marks } = routeToFile(written(name, text), {}, false).design;
    expect(game.gestures).toEqual(['ant', 'bee', 'cat', 'dog']);
    expect([game.matrix[0][1], game.matrix[2][3]]).toEqual([1, 1]);
    expect(marks.map(({ pair }) => pair)).toEqual([
      [0, 2],
      [0, 3],
      [1, 2],
    ]);
    expect(marks[2].problem).toMatch(/each beat the other: see line [^.]*\.$/);
  });

  test.each([
    '{ "gestures": ["a", "b", "c"], "beats": { "a": ["b", "zebra"] } }',
    '{ "gestures": ["a", "b", "c"], "beats": { "a": ["a", "b"] } }',
  ])('is refused if one has no cell: %s', (text) => {
    expect(() => routeToFile(written('bad.json', text))).toThrow(RulesError);
  });
});
