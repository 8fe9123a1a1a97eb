import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { alignColumns } from '#report/columns.js';

export { CLI } from '../test/support/command.js';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds that `work` takes. */
export function time(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** Each job's median time. They take turns, so that a noisy moment hits all of them alike. */
export function race(jobs, runs = 5) {
  const laps = Array.from({ length: runs }, () => jobs.map(time));
  return jobs.map((_, job) => median(laps.map((lap) => lap[job])));
}

/** A job that runs a program, discards its output and insists that it succeeds. */
export const program = (command, ...args) => {
  return () => {
    const { status, stderr } = spawnSync(command, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed: ${stderr}`);
  };
};

const SCRATCH = mkdtempSync(join(tmpdir(), 'throwdown-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(SCRATCH, 'work-'));

/** Prints a table whose first row is its heading. */
export function report(title, rows) {
  console.log(`\n## ${title}\n\n${alignColumns(rows).join('\n')}`);
}
