import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { alignColumns } from '#report/columns.js';

import { CLI } from '../test/support/command.js';

export { CLI };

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

const TELL_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

/** Started by a shell, because a child's peak counts the size of the parent that forked it. */
export function measureCommand(args, expectedStatus = 0) {
  const command = [
    '-c',
    '"$@"; exit $?',
    'sh',
    process.execPath,
    '--import',
    TELL_PEAK,
    CLI,
    ...args,
  ];
  const started = performance.now();
  const { status, stderr } = spawnSync('sh', command, { stdio: ['ignore', 'ignore', 'pipe'] });
  if (status !== expectedStatus)
    throw new Error(`${args.join(' ')} exited with ${status}: ${stderr}`);
  return { time: performance.now() - started, peak: Number(stderr) * 1024 };
}

export const ms = (time) => `${time.toFixed(0)} ms`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;
export const times = (ratio, word) => `${ratio.toFixed(ratio < 2 ? 2 : 1)}× ${word}`;

const SCRATCH = mkdtempSync(join(tmpdir(), 'throwdown-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(SCRATCH, 'work-'));

/** Prints a table whose first row is its heading. */
export function report(title, rows) {
  console.log(`\n## ${title}\n\n${alignColumns(rows).join('\n')}`);
}
