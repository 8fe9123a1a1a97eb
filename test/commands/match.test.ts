import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home, throwdown } from '../support/command.js';

const play = (input, ...flags) => throwdown(['play', 'RPS', '--seed', '7', ...flags], { input });
const json = ({ stdout }) => JSON.parse(stdout);

test('line-by-line play tells the rules, each throw and the summary, and saves nothing', () => {
  const { status, stdout, stderr } = play('r\nPAPER\nbanana\n\n Scissors');
  expect(status).toBe(0);
  expect(stdout).toMatch(/rock crushes scissors[^]*(Round \d: .*\n){3}[^]*Throws +3/);
  expect(stderr).toBe('"banana" is no gesture. Type r (rock), p (paper) or s (scissors).\n');
  expect(readdirSync(home())).toEqual([]);
});

test('it stops after the last round, and JSON stands alone with its fixed fields', () => {
  const summary = json(play('r\n'.repeat(500), '--rounds', '12', '--format', 'json'));
  expect(Object.keys(summary).join(' ')).toBe(
    'game thinker seed gestures rounds throws ties computerWins friendWins net luck table log',
  );
  expect(summary).toMatchObject({ game: 'rps', seed: 7, rounds: 12, throws: 12 + summary.ties });
});

test('no input is a match of no rounds', () => {
  expect(json(play('', '--format', 'json'))).toMatchObject({ rounds: 0, luck: 1, log: [] });
});

test.each([
  ['CRLF', 'r\r\np\r\ns\r\n'],
  ['old Mac line ends', 'r\rp\rs'],
  ['a byte-order mark', '\ufeffr\np\ns\n'],
  ['UTF-16', Buffer.from('\ufeffr\r\np\r\ns\r\n', 'utf16le')],
])('throws saved with %s read like clean ones', (_, input) => {
  expect(play(input)).toEqual(play('r\np\ns\n'));
});

test('without --seed, each match has its own', () => {
  const seed = () => json(throwdown(['play', 'rps', '--format', 'json'], { input: '' })).seed;
  expect(seed()).not.toBe(seed());
});

test('in a simulation, the learner beats uniform play at rpsfw', () => {
  const flags = '--thinker learner --rounds 500 --seed 1 --format json'.split(' ');
  const summary = json(throwdown(['simulate', 'rpsfw', ...flags]));
  expect(summary).toMatchObject({ thinker: 'learner', against: 'uniform', rounds: 500 });
  expect(summary).not.toHaveProperty('log');
  expect(summary.net).toBeGreaterThan(100);
});

test('a simulation ends when the Thinkers only tie', () => {
  writeFileSync(join(home(), 'boss.json'), '{ "beats": { "boss": ["clerk"] } }');
  const result = throwdown([
    'simulate',
    'boss.json',
    '--against',
    'equilibrium',
    '--format',
    'json',
  ]);
  expect(json(result)).toMatchObject({ rounds: 0, ties: 10_000 });
  expect(result.stderr).toContain('tied 10,000 times in a row');
});
