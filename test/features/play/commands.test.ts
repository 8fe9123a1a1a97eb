import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home, throwdown } from '../../support/command.js';

const play = (input, ...flags) => throwdown(['play', 'RPS', '--seed', '7', ...flags], { input });
const json = ({ stdout }) => JSON.parse(stdout);

test('line-by-line play tells the rules, each throw and the summary, and saves nothing', () => {
  const { status, stdout, stderr } = play('r\nPAPER\nbanana\n\n Scissors');
  expect(status).toBe(0);
  expect(stdout).toMatch(/rock crushes scissors[^]*(Round \d: .*\n){3}[^]*Throws +3/);
  expect(stderr).toBe('"banana" is not a gesture. Type r (rock), p (paper) or s (scissors).\n');
  expect(readdirSync(home())).toEqual([]);
});

test('it stops after the last round, and JSON stands alone with its fixed fields', () => {
  const summary = json(play('r\n'.repeat(500), '--rounds', '12', '--format', 'json'));
  expect(Object.keys(summary).join(' ')).toBe(
    'game thinker seed gestures rounds throws ties computerWins friendWins net luck table players firstTo computerPoints friendPoints log',
  );
  expect(summary).toMatchObject({
    game: 'rps',
    seed: 7,
    players: ['Computer', 'Friend'],
    firstTo: null,
    rounds: 12,
    throws: 12 + summary.ties,
  });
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

test('best of counts rounds in a game of points, and first to counts points', () => {
  const glico = (...flags) =>
    json(
      throwdown(['play', 'glico', '--two-players', '--format', 'json', ...flags], {
        input: 'p r\nr p\np r\np r\n',
      }),
    );
  expect(glico('--best-of', '3')).toMatchObject({ rounds: 3, firstTo: null, bestOf: 3 });
  expect(glico('--first-to', '2')).toMatchObject({ rounds: 1, firstTo: 2 });
});

test('in a plain game, JSON gives a best of five as first to three', () => {
  const summary = json(play('r\n', '--best-of', '5', '--format', 'json'));
  expect([summary.firstTo, 'bestOf' in summary]).toEqual([3, false]);
});

test('two people play a best of three, which ends on the verdict and the deciding throw', () => {
  const flags = ['--two-players', '--names', 'Al, Bo', '--best-of', '3'];
  const { stdout, stderr } = play('r p\nr\nhelp\nrock, scissors\np r\ns s\n', ...flags);
  expect(stdout.match(/^Let's play .*: best of 3,/gm)).toHaveLength(2);
  expect(stdout).toContain(`
Round 2: Al wins! Al's rock crushes Bo's scissors! (Al 1, Bo 1)
Match point for both.
Round 3: Al wins! Al's paper covers Bo's rock! (Al 2, Bo 1)

Al wins, 2 to 1! Al's paper covers Bo's rock!

Rock, Paper, Scissors
Al against Bo, best of 3
`);
  expect(stderr).toBe(
    `"r" is not a pair of throws. A line holds both throws, Al's first: "r p".\n`,
  );
});

test('quit ends the match, unless it is a gesture', () => {
  expect(json(play('r\n QUIT\nr\n', '--format', 'json')).throws).toBe(1);
  writeFileSync(join(home(), 'work.json'), '{ "beats": { "quit": ["help"] } }');
  const result = throwdown(['play', 'work.json', '--format', 'json'], { input: 'quit\nhelp\n' });
  expect(json(result).log.map(({ friend }) => friend)).toEqual(['quit', 'help']);
});

test('a simulation repeats what the first release played with its seed', () => {
  const { table } = json(throwdown(['simulate', 'rps', '--seed', '7', '--format', 'json']));
  expect(table).toEqual([
    [0, -21, 10],
    [25, 0, -11],
    [-19, 14, 0],
  ]);
});

test('a simulation can be first to so many', () => {
  const summary = json(throwdown(['simulate', 'rps', '--first-to', '7', '--format', 'json']));
  expect([summary.firstTo, Math.max(summary.computerPoints, summary.friendPoints)]).toEqual([7, 7]);
});

test.each([
  ['--best-of 4', 'an odd number from 1 to 999,999, not "4"'],
  ['--first-to 0', 'a whole number from 1'],
  ['--first-to 3 --rounds 100', 'A match has one length'],
  ['--names Al,Bo', 'add --two-players'],
  ['--two-players --names Al', 'two names with a comma between'],
  ['--two-players --names Al,al', 'must differ'],
  ['--two-players --names Al,\x1b[2J', 'printable characters'],
  ['--two-players --thinker learner', 'cannot be used with'],
])('%j gets one line', (flags, complaint) => {
  const { status, stdout, stderr } = play('', ...flags.split(' '));
  expect([status, stdout, stderr.split('\n')]).toEqual([
    2,
    '',
    [expect.stringContaining(complaint), ''],
  ]);
});
