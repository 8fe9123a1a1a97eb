import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home, throwdown } from '../support/command.js';

const FOX = 'f\u200dox';
const RULES = { gestures: [{ name: FOX, key: 'f' }, 'hen'], beats: { [FOX]: ['hen'] } };

test.each(['play', 'solve', 'rules show'])('%s escapes invisible characters in JSON', (command) => {
  writeFileSync(join(home(), 'game.json'), JSON.stringify(RULES));
  const args = [...command.split(' '), 'game.json', '--format', 'json'];
  const { stdout } = throwdown(args, { input: 'f\n' });
  expect(stdout).toContain('"f\\u200dox"');
  expect(stdout).not.toContain(FOX);
});
