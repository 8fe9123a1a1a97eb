import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { beforeEach, expect, test } from 'vitest';
import { fixture, home, throwdown } from '../../support/command.js';

// These files were written by release 1.0.0, and every later release must open them unchanged.
const RELEASED = fixture('stored/version-1');
const FINISHED = '20260101-120000-000';
const UNFINISHED = '20260102-120000-000';

const json = (...args) => JSON.parse(throwdown([...args, '--format', 'json']).stdout);

beforeEach(() => cpSync(RELEASED, home(), { recursive: true }));

test('a released match opens with the summary that it had', () => {
  const summary = JSON.parse(readFileSync(join(RELEASED, 'summary.json'), 'utf8'));
  expect(json('history', 'show', FINISHED)).toMatchObject(summary);
});

test('the list is newest first, and has times in place of the log', () => {
  const matches = json('history');
  expect(matches).toMatchObject([
    { id: UNFINISHED, game: 'wide-names', started: '2026-01-02T12:00:00.000Z', finished: null },
    { id: FINISHED, game: 'rpmfw', rounds: 12, finished: '2026-01-01T12:00:30.000Z' },
  ]);
  expect(matches[0]).not.toHaveProperty('log');
  expect(throwdown(['history']).stdout).toMatch(/unfinished [^]*rpmfw +learner +1 /);
});

test('a match resumes by its own rules, though its game is not installed, and becomes the last', () => {
  const before = json('history', 'show', UNFINISHED).log;
  const { stdout } = throwdown(['history', 'resume', UNFINISHED], { input: '狐\n' });
  expect(stdout).toContain('We go on from round 5 (you 1, me 3).');
  expect(json('history', 'show', 'last').log).toEqual([
    ...before,
    expect.objectContaining({ friend: '狐' }),
  ]);
});

test('the latest table of each game', () => {
  const { stdout } = throwdown(['history', 'latest', '--format', 'markdown']);
  expect(stdout.match(/^## .*/gm)).toEqual([
    '## Rock, Paper, Monkey, Fire, Water',
    '## Kitsune-ken',
  ]);
});

test('a damaged file is reported, stops nothing else, and can be removed', () => {
  writeFileSync(join(home(), 'matches', 'scribble.jsonl'), 'scribble\n');
  const { status, stdout, stderr } = throwdown(['history', '--format', 'json']);
  expect([status, JSON.parse(stdout).length]).toEqual([0, 2]);
  expect(stderr).toContain('scribble.jsonl: it is damaged');
  expect(throwdown(['history', 'show', 'scribble']).status).toBe(2);
  expect(throwdown(['history', 'remove', 'scribble']).status).toBe(0);
  expect(throwdown(['history']).stderr).toBe('');
});

test('released feedback is printed as Markdown, and a newer file is reported', () => {
  writeFileSync(join(home(), 'feedback', 'later.json'), '{ "version": 2 }');
  const { stdout, stderr } = throwdown(['feedback']);
  const { rows } = marked.lexer(stdout).find(({ type }) => type === 'table');
  const shown = (cell) => cell.tokens.map(({ text }) => text).join('');
  expect(rows[0].map(shown)).toEqual([
    'Were the instructions clear?',
    'test | *answer*',
    'test decision',
  ]);
  expect(stderr).toContain('a newer version');
});

test('matches of version 2 are listed, with two people apart from your own record', () => {
  cpSync(fixture('stored/version-2/matches'), join(home(), 'matches'), { recursive: true });
  const { stdout, stderr } = throwdown(['history']);
  const lines = stdout
    .split('\n')
    .map((line) => line.replace(/^\d\S+ +\S+ \S+ +/, '').replace(/ +/g, ' '));
  expect(stderr).toBe('');
  expect(lines.slice(1, 5)).toEqual([
    'rps bot.py unfinished 1-0',
    'rps uniform lost 2-2',
    'rps Bo v Al Al won 2-1',
    'stairs equilibrium won 12-3',
  ]);
  expect(lines).toContain('stairs equilibrium 1 1 0 0 3 66.7% 12-3');
  expect(lines.slice(-3, -1)).toEqual([
    'Game Players Matches Won Drawn Lost Rounds Share',
    'rps Al v Bo 1 1 0 0 3 66.7%',
  ]);
});

test('a best of five in version 3 is won on rounds, against the points', () => {
  cpSync(fixture('stored/version-3'), home(), { recursive: true });
  expect(throwdown(['history']).stdout).toMatch(/glico +Al v Bo +Al won +3-2/);
});

test('the latest tables can be kept to some games, and to finished matches of one length', () => {
  cpSync(fixture('stored/version-2/matches'), join(home(), 'matches'), { recursive: true });
  const latest = (...args) => throwdown(['history', 'latest', ...args, '--format', 'markdown']);
  const terms = ({ stdout }) => stdout.match(/(?<=^## .*\n\n).*/gm);
  expect(terms(latest('RPS', 'wide-names'))).toEqual([
    expect.stringContaining('3 wins before 2 losses'),
    expect.stringContaining('4 of '),
  ]);
  const ofThree = latest('rps', 'rpskl', '--rounds', '3');
  expect(terms(ofThree)).toEqual(['Bo against Al, best of 3']);
  expect(ofThree.stderr).toBe('No finished match of 3 rounds has been saved for rpskl.\n');
  expect(latest('wide-names', '--rounds', '4').stdout).toBe('');
  expect(latest('nothing').status).toBe(2);
});
