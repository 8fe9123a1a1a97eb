import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pathsStarting } from '#platform/paths.js';
import { home } from '../support/command.js';

test('paths are completed in any letter case, and hidden files only when asked for', () => {
  mkdirSync(join(home(), 'Games'));
  for (const name of ['game.csv', '.game', 'other.md']) writeFileSync(join(home(), name), '');
  const after = (typed) =>
    pathsStarting(`${home()}/${typed}`).map((path) => path.slice(home().length + 1));
  expect(after('')).toEqual(['Games/', 'game.csv', 'other.md']);
  expect(after('GA')).toEqual(['Games/', 'game.csv']);
  expect(after('.')).toEqual(['.game']);
  expect(after('nowhere/')).toEqual([]);
});
