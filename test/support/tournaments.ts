import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { home, throwdown } from './command.js';

/** Runs a command line that has no quoting in it. */
export const run = (line) => throwdown(line.split(' '));

export function jsonOf(line) {
  const { status, stdout, stderr } = run(`${line} --format json`);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

export const reportOf = (line) => jsonOf(`tournament ${line}`);

/** A report without the one figure that a seed does not decide. */
export const untimed = (report) => ({
  ...report,
  standings: report.standings.map((row) => ({ ...row, timePerThrowMs: null })),
});

export const textOf = (name) => readFileSync(join(home(), name), 'utf8');

/** The match lines of a results file in this test's folder. */
export const matchesIn = (name) =>
  textOf(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((line) => !line.kind);
