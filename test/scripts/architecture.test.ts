import { join } from 'node:path';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { FEATURES } from '../../eslint.config.js';
import { ROOT } from '../../scripts/build/freshness.js';
import { architecture } from '../../scripts/lint/architecture.js';

/** What one rule says of a file in source/ that holds this code. */
function complaints(rule, file, code) {
  const config = {
    files: ['**/*.ts'],
    plugins: { architecture },
    rules: { [`architecture/${rule}`]: ['error', ...FEATURES] },
  };
  const linter = new Linter({ cwd: ROOT });
  return linter.verify(code, config, join(ROOT, 'source', file)).map(({ message }) => message);
}

test.each([
  ['features/history/new.ts', '#features/play/index.js'],
  ['features/history/model/new.ts', '#features/play/model/index.js'],
  ['features/play/screens/new.ts', 'ink'],
  ['features/play/commands/new.ts', '#ui/routes.js'],
  ['app/new.ts', '#features/play/commands/index.js'],
  ['domain/keeper/new.ts', '../pong/game.js'],
])('%s may import %s', (file, target) => {
  expect(complaints('layers', file, `import '${target}';`)).toEqual([]);
});

test.each([
  ['domain/new.ts', '#platform/files.js', 'domain/ may not import platform/'],
  ['domain/new.ts', 'node:fs', 'may not import Node'],
  ['domain/pong/new.ts', '../gestures/game.js', 'may not import domain/gestures/'],
  ['ui/new.ts', '#features/play/index.js', 'ui/ may not import features/'],
  ['features/play/new.ts', '#features/history/commands/index.js', 'play/ may not import history/'],
  ['features/history/new.ts', '../play/session.js', 'private to play/'],
  ['features/history/screens/new.ts', '#features/play/screens/index.js', 'by its route'],
  ['features/play/model/new.ts', '../session.js', 'only pure code'],
  ['features/play/model/new.ts', '#report/columns.js', 'may not import a report'],
  ['features/play/commands/new.ts', 'react', 'Only screens draw'],
  ['features/play/commands/new.ts', '#ui/shell.js', 'Only screens may import'],
  ['features/unlisted/new.ts', '#domain/words.js', 'Give unlisted/ a place'],
])('%s may not import %s, even late', (file, target, reason) => {
  for (const code of [`import '${target}';`, `import('${target}');`]) {
    expect(complaints('layers', file, code)).toEqual([expect.stringContaining(reason)]);
  }
});

test('a cycle is found, and shown', () => {
  expect(complaints('no-cycle', 'domain/words.ts', `import './limits.js';`)).toEqual([]);
  expect(complaints('no-cycle', 'domain/words.ts', `import('./stored.js');`)).toEqual([
    'These imports form a cycle: domain/words.ts → domain/stored.ts → domain/words.ts.',
  ]);
});
