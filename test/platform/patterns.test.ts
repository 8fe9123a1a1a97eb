import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { always, shellBot, writeBot } from '../support/bots.js';
import { home, throwdown } from '../support/command.js';

const jsonOf = (...args) => JSON.parse(throwdown([...args, '--format', 'json']).stdout);
const playersOf = (...args) => jsonOf('tournament', 'rps', ...args, '--matches', '1').players;

test('patterns that no shell has expanded name the players and the opponents', () => {
  for (const name of ['a/2.sh', 'a/1.sh', 'a/no', 'b/3.sh']) shellBot(name, always('r'));
  expect(playersOf('a/*.sh', '--against', join(home(), 'b/?.sh'))).toEqual([
    '1.sh',
    '2.sh',
    '3.sh',
  ]);
});

test('a path that exists is not a pattern, and neither is a command', () => {
  for (const name of ['[ab]', 'a', 'b']) shellBot(name, always('r'));
  expect(playersOf('[ab]', 'run:./a *')).toEqual(['[ab]', 'run:./a *']);
});

test('a pattern that ends in a slash names folders to grade, and links to them', () => {
  for (const name of ['class/bo/x', 'class/al/src/x', 'class/.git/x', 'class/notes', 'away/x'])
    writeBot(name, '');
  symlinkSync('../away', join(home(), 'class/cy'));
  writeFileSync(join(home(), '1.txt'), throwdown(['pong', 'list', '1']).stdout);
  const run = `cat "${join(home(), '1.txt')}"`;
  const { stdout } = throwdown(['pong', 'grade', '1', 'class/*/', '--run', run, '--format', 'csv']);
  const rows = stdout.trim().split('\n').slice(1);
  expect(rows.map((row) => row.split(',')[0])).toEqual(['al', 'bo', 'cy']);
});

test('a pattern that matches nothing is named in the error', () => {
  expect(throwdown(['pong', 'grade', '1', 'none/*/', '--run', 'true'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"none/*/"'),
  });
});

test.each(['list', 'explain', 'odds', 'grade'])(
  'the help of pong %s uses double quotes, the only ones that cmd.exe knows',
  (command) => expect(throwdown(['pong', command, '--help']).stdout).not.toMatch(/\s'/),
);
