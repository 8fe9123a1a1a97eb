import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn as spawnInTerminal } from '@lydell/node-pty';
import { describe, expect, test } from 'vitest';
import { CLI, fixture, home, throwdown } from '../../support/command.js';

const TWO_CUPS = readFileSync(fixture('pong/two-cups.txt'), 'utf8');
const pong = (...args) => throwdown(['pong', ...args]);
const json = (...args) => JSON.parse(pong(...args, '--format', 'json').stdout);

describe('pong list', () => {
  test('is what pong does without a terminal, for 3 cups unless told', () => {
    expect(pong('2')).toEqual({ status: 0, stdout: TWO_CUPS, stderr: '' });
    expect(pong().stdout).toHaveLength(6170);
    expect(pong('1', '--rules', 'party-pong-overkill').stdout).toContain('1:AB+ \n');
  });

  test('can be split over jobs', () => {
    const whole = pong('list', '5').stdout;
    const parts = ['0', '7,000', '14000'].map(
      (skip) => pong('list', '5', '--skip', skip, '--limit', '7000').stdout,
    );
    expect(whole).toHaveLength(878_073);
    expect(parts.join('') === whole).toBe(true);
  });

  test('skips after filtering, by numbers of any size', () => {
    const filters = ['--winner', '2', '--opening', '1:x'];
    const last = BigInt(json('count', '100', ...filters).games) - 1n;
    const { stdout } = pong('list', '100', ...filters, '--skip', String(last));
    expect(stdout).toBe(`Team 2 Wins: ${'1:X 2:X '.repeat(99)}1:X \n`);
  });

  test('ends quietly when the pipe closes', async () => {
    const child = spawn(process.execPath, [CLI, 'pong', 'list', '200']);
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([(await once(child, 'close'))[0], stderr]).toEqual([0, '']);
  });

  test.runIf(existsSync('/dev/full'))('reports a full disk', () => {
    const full = openSync('/dev/full', 'w');
    const { status, stderr } = throwdown(['pong', 'list', '2'], {
      stdio: ['ignore', full, 'pipe'],
    });
    closeSync(full);
    expect([status, stderr]).toEqual([2, expect.stringContaining('the disk is full')]);
  });

  test('shows its progress on a terminal while it writes elsewhere', async () => {
    const script = [
      '-c',
      'exec "$@" >/dev/null',
      'sh',
      process.execPath,
      CLI,
      'pong',
      'list',
      '20',
    ];
    const terminal = spawnInTerminal('sh', script, { name: 'xterm' });
    let shown = '';
    terminal.onData((data) => (shown += data));
    try {
      await expect.poll(() => shown, { timeout: 60_000 }).toMatch(/Listing: 0\.0%, .* years left/);
    } finally {
      terminal.kill();
    }
  });
});

describe('pong count', () => {
  test('gives JSON, with lengths only on request', () => {
    const counts = { cups: 1, games: '3', team1Wins: '2', team2Wins: '1' };
    expect(json('count', '1')).toEqual(counts);
    expect(json('count', '1', '--by-length')).toEqual({ ...counts, byLength: { 1: '3' } });
  });

  test('gives text that names the filters', () => {
    expect(pong('count', '2', '--opening', '1:a', '--winner', '1', '--by-length').stdout).toBe(
      [
        'Party Pong, 2 cups, opening 1:A, won by Team 1',
        'Games        5',
        'Team 1 wins  5',
        'Team 2 wins  0',
        '',
        'Turns  Games',
        '    2      1  ########',
        '    3      4  ##############################\n',
      ].join('\n'),
    );
  });
});

describe('pong explain', () => {
  test('numbers a game and tells it', () => {
    const { status, stdout } = pong('explain', '5', 'Team 1 Wins: 1:A 2:A 1:A 2:X 1:A 2:AB+ 1:A ');
    expect(status).toBe(0);
    expect(stdout).toContain('game 494 of 19,105');
    expect(stdout).toMatch(/4 +2:X +4 v 2 +Team 2 throws: both players miss/);
  });

  test('names the turn that breaks a rule', () => {
    const { status, stdout } = pong('explain', '2', '1:A', '2:AB+');
    expect(status).toBe(1);
    expect(stdout).toContain('Not a game: turn 2 takes 3 cups from a team that has 2.');
  });
});

describe('pong verify', () => {
  const sample = (name) => fixture(`pong/${name}.txt`);

  test.each([
    ['powershell', [], 0, 'PASS: all 22 games are there.'],
    ['printed-list', [], 0, 'PASS: all 22 games are there.'],
    ['pasted', [], 0, 'Skipped line 1: "% java PartyPong 2", which is nothing like a game.'],
    ['sorted-trimmed', [], 1, 'all 22 games are there, but 22 lines lack the trailing space'],
    ['sorted-trimmed', ['--lenient'], 0, 'PASS'],
    ['bad-faults', [], 1, 'line 22: "Team 1 Wins: 1:AB+ "\n    turn 1 takes 3 cups from a team'],
  ])('%s %j exits %i', (name, flags, status, says) => {
    const stdout = expect.stringContaining(says);
    expect(pong('verify', '2', sample(name), ...flags)).toEqual({ status, stdout, stderr: '' });
  });

  test('gives totals and examples as JSON', () => {
    expect(json('verify', '2', sample('bad-faults'))).toMatchObject({
      ok: false,
      expected: '22',
      missing: '2',
      duplicates: 1,
      illegal: 1,
      misformatted: 0,
      examples: {
        missing: [
          { number: '7', text: 'Team 2 Wins: 1:A 2:AB ' },
          { number: '17', text: 'Team 1 Wins: 1:AB ' },
        ],
        duplicates: [{ line: 21 }],
        illegal: [{ line: 22 }],
      },
    });
  });

  test.each([
    ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16 without one', (text) => Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Latin-1', (text) => Buffer.from(`zoë$ java Pong\n${text}`, 'latin1')],
  ])('reads a long listing from stdin in %s', (_, encode) => {
    const input = encode(pong('list', '5').stdout);
    const { stdout } = throwdown(['pong', 'verify', '5', '-'], { input });
    expect(stdout).toContain('PASS: all 19,105 games are there.');
  });

  test('names the bug, in text and in JSON', () => {
    const text = 'Each team starts with 2 cups, not 100.';
    expect(pong('verify', '100', sample('two-cups')).stdout).toContain(`\n  ${text}\n`);
    expect(json('verify', '100', sample('two-cups'))).toMatchObject({
      likelyCups: 2,
      diagnosis: [{ kind: 'cups', text }],
    });
  });

  test.each(['text', 'json'])('spells out invisible characters in %s', (format) => {
    const input = 'Team 1 Wins:\u00a01:A \nTeam 1 Wins: 1:\u200bB \nTeam 2 Wins: 1:X\u009b \n';
    const { stdout } = throwdown(['pong', 'verify', '1', '-', '--format', format], { input });
    for (const code of ['00a0', '200b', '009b']) expect(stdout).toContain(`\\u${code}`);
    expect(stdout).toMatch(/^[ -~\n]+$/);
  });

  test('lets no control character of the file reach the terminal', () => {
    const input = '\x1b]0;title\x07\nTeam 1 Wins: 1:\x07 ';
    const { stdout } = throwdown(['pong', 'verify', '1', '-'], { input });
    expect(stdout).toContain('\\u0007');
    expect(stdout).toMatch(/^[ -~\n]+$/);
  });

  test.each([
    ['', 'is empty; it should list 22 games'],
    ['\ufeff \r\n', 'is empty'],
    ['PK\x03\x04\0\0', 'is not plain text'],
    ['{\\rtf1 Team 1 Wins: 1:AB \\par}', 'is not plain text'],
  ])('refuses a file of %j', (content, message) => {
    writeFileSync(join(home(), 'out.txt'), content);
    const stderr = expect.stringContaining(`"out.txt" ${message}`);
    expect(pong('verify', '2', 'out.txt')).toEqual({ status: 2, stdout: '', stderr });
  });
});

test('pong odds gives each team its own accuracy, or that of both', () => {
  const { status, stdout } = pong('odds', '2', '--accuracy', '50', '--team2', 'a=100%,B=0,bonus=0');
  expect([status, stdout]).toEqual([
    0,
    `Party Pong, 2 cups

         Wins     A    B  bonus
Team 1  62.5%   50%  50%    50%
Team 2  37.5%  100%   0%     0%

Throwing first, not second, raises a team's chance by 37.5 percentage points.
The game lasts 2.3 turns on average.

Turns  Chance
    1   25.0%  ###############
    2   25.0%  ###############
    3   50.0%  ##############################
`,
  ]);
});

test('pong grade grades the folder that it is in, and exits 1 if a run fails', () => {
  writeFileSync(join(home(), '2.txt'), TWO_CUPS);
  expect(pong('grade', '2', '--run', 'cat 2.txt').status).toBe(0);
  const { status, stdout } = pong('grade', '2-3', '--run', 'cat {cups}.txt', '--format', 'json');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    [{ passed: 1, of: 2, runs: [{ cups: 2, status: 'pass', ok: true }, { status: 'crash' }] }],
  ]);
});

test('every command copes with house rules that allow no game', () => {
  const rules = { kind: 'pong', overshoot: 'void', plays: [{ code: 'D', opponentLoses: 2 }] };
  writeFileSync(join(home(), 'doubles.json'), JSON.stringify(rules));
  const flags = ['--rules', 'doubles.json'];
  expect(pong('list', '3', ...flags)).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(json('count', '3', '--by-length', ...flags)).toMatchObject({ games: '0', byLength: {} });
  expect(pong('explain', '3', '1:D 2:D 1:D', ...flags).status).toBe(1);
  expect(throwdown(['pong', 'verify', '3', '-', ...flags], { input: '' }).status).toBe(0);
});

test.each([
  ['-1', 'from 0 to 200, not "-1"'],
  ['2.5', 'from 0 to 200, not "2.5"'],
  ['check 3', 'no command "check". Its commands are browse, list'],
  ['count 201', 'from 0 to 200, not "201"'],
  ['3 4', '"4" is one too many'],
  ['--rules party-pong count 2', 'Put "count" straight after pong'],
  ['lsit 3', 'Did you mean "list"?'],
  ['list 2 --skip -1', '--skip must be a whole number'],
  ['list 2 --winner 3', '--winner must be 1 or 2'],
  ['list 2 --opening 1:AB+', 'turn 1 takes 3 cups from a team that has 2'],
  ['list 2 --rules rps', 'needs a Pong game'],
  ['verify 2 nowhere.txt', 'there is no such file'],
  ['verify 2 .', 'it is a folder'],
  ['odds 2 --accuracy 101%', 'from 0 to 100%'],
  ['odds 2 --team2 C=5%', 'There is no shot "C". The shots are A, B and bonus.'],
  ['grade 5-0 --run x{cups}', 'The range 5-0 is backward; write 0-5.'],
  ['grade 0-5 --run x', '--run must say where the number goes'],
  ['grade 2 nowhere --run x', '"nowhere" cannot be graded: there is no such file or folder'],
  ['grade 2 . . --run x --format gradescope', 'is for one submission'],
])('pong %s is refused in one line', (args, message) => {
  const { status, stdout, stderr } = pong(...args.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.split('\n')).toEqual([expect.stringContaining(message), '']);
});
