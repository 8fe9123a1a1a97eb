import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { randomMatrix, ruleFileOf, WELL } from '../../domain/gestures/solver/games.js';
import { fixture, home, throwdown } from '../../support/command.js';

function saved(matrix) {
  writeFileSync(join(home(), 'mine.json'), ruleFileOf(matrix));
  return 'mine.json';
}

test('prints best play and what it says about the game', () => {
  const { status, stdout, stderr } = throwdown(['solve', 'RPSFW']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('  scissors  11.1%  1/9\n  fire      33.3%  1/3\n');
  expect(stdout).toContain('Not fair');
  expect(stdout).toContain('4 three-gesture cycles.\n  rock > scissors > paper > rock\n');
});

test('prints JSON', () => {
  const { payoffs, ...printed } = JSON.parse(
    throwdown(['solve', 'rpsfw', '--format', 'json']).stdout,
  );
  expect(payoffs).toEqual(printed.matrix);
  expect(printed).toEqual({
    game: 'rpsfw',
    gestures: ['rock', 'paper', 'scissors', 'fire', 'water'],
    matrix: [
      [0, -1, 1, -1, 1],
      [1, 0, -1, -1, 1],
      [-1, 1, 0, -1, 1],
      [1, 1, 1, 0, -1],
      [-1, -1, -1, 1, 0],
    ],
    probabilities: ['1/9', '1/9', '1/9', '1/3', '1/3'],
    weights: ['1', '1', '1', '3', '3'],
    unique: true,
    fair: false,
    balanced: true,
    neverThrow: [],
    earnings: ['0', '0', '0', '0', '0'],
    cycles: 4,
  });
});

test('solves a chart of multipliers, and says what the useless types lose', () => {
  const args = ['solve', fixture('imports/charts/multipliers.csv'), '--multipliers'];
  expect(JSON.parse(throwdown([...args, '--format', 'json']).stdout)).toMatchObject({
    gestures: ['moss', 'flint', 'gale', 'dusk', 'dawn'],
    probabilities: ['1/3', '1/6', '0', '0', '1/2'],
    earnings: ['0', '0', '-1/2', '-1/2', '0'],
  });
  expect(throwdown(args)).toMatchObject({
    stdout: expect.stringContaining('  gale loses 1/2 of a point a throw against best play.\n'),
    stderr: '',
  });
});

test('leaves long fractions out of the text until they are asked for', () => {
  const file = saved(randomMatrix(101, 1));
  const { probabilities } = JSON.parse(throwdown(['solve', file, '--format', 'json']).stdout);
  const fraction = probabilities.find((probability) => probability.length > 20);
  const { stdout } = throwdown(['solve', file]);

  expect(stdout).toContain('--exact prints them');
  expect(stdout).not.toContain(fraction);
  expect(stdout.split('\n').filter((line) => line.length >= 80)).toEqual([]);
  expect(throwdown(['solve', file, '--exact']).stdout).toContain(fraction);
});

test('solves a game in which no round can end', () => {
  const { status, stdout } = throwdown(['solve', saved(randomMatrix(3, 1, 1))]);
  expect(status).toBe(0);
  expect(stdout).toContain('no round can end');
});

test('balance prints its advice as text and as JSON', () => {
  const file = saved(WELL);
  const { status, stdout, stderr } = throwdown(['balance', file]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('  3. Let g0 tie with g3, instead of losing.\n');
  const { outcomes } = JSON.parse(throwdown(['balance', file, '--format', 'json']).stdout);
  expect(outcomes).toContainEqual({
    changes: [{ gesture: 'g0', against: 'g3', outcome: 0 }],
    probabilities: ['1/6', '1/3', '1/3', '1/6'],
    unique: false,
  });
});

test('rules show draws a gesture game as SVG, and refuses Pong', () => {
  const { stdout } = throwdown(['rules', 'show', 'rpsfw', '--format', 'svg']);
  expect(stdout).toMatch(/^<svg .*>water<.*>1\/3<.*<\/svg>\n$/s);
  expect(throwdown(['rules', 'show', 'party-pong', '--format', 'svg'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is a Pong game'),
  });
});

test.each([
  [['party-pong'], 'is a Pong game'],
  [['no-such-game'], 'no-such-game'],
  [['./missing.json'], 'missing.json'],
  [['rps', '--format', 'svg'], 'must be text or json'],
  [['rps', '--multipliers'], 'are for a rule file'],
  [['./mine.csv', '--unlisted', 'win'], '--unlisted must be tie'],
  [['./mine.csv', '--multipliers', '--wins', 'prey'], 'cannot be used with'],
])('refuses %j in one line', (args, reason) => {
  const { status, stdout, stderr } = throwdown(['solve', ...args]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(reason)]);
});
