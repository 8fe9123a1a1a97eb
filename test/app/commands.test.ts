import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { throwdown } from '../support/command.js';

test('--version and --help', () => {
  expect(throwdown(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(throwdown(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Examples:'),
  });
});

test('without a terminal, the menu gives help on stderr', () => {
  expect(throwdown([])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Usage:'),
  });
});

test.each([
  ['plya', 'did you mean play?'],
  ['play', "missing required argument 'game'"],
  ['play rsp', 'The games are rps,'],
  ['play party-pong', 'needs a gesture game'],
  ['play rps --rounds 0', 'from 1 to 1,000,000, not "0"'],
  ['play rps --rounds 1000001', 'from 1 to 1,000,000'],
  ['play rps --seed -1', 'from 0 to 4,294,967,295'],
  ['play rps --thinker oracle', 'equilibrium, uniform, learner, magpie'],
  ['play rps --format pdf', 'text, markdown, csv, json, svg or transcript'],
  ['play rps --round 3', 'Did you mean --rounds?'],
  ['simulate rps --against me', 'equilibrium, uniform, learner, magpie'],
  ['history shw last', 'did you mean show?'],
  ['history show last', 'No match has been saved yet'],
  ['history remove ../rules/x', 'There is no match'],
])('%s is refused in one line', (line, words) => {
  const { status, stdout, stderr } = throwdown(line.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^throwdown: .*\n$/);
  expect(stderr).toContain(words);
});
