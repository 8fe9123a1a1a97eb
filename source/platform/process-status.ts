import { readFileSync } from 'node:fs';

interface ProcessStatus {
  readonly group: number;
  /** When it started, which tells it from a later process with the same id. */
  readonly startTime: number;
}

/** A process's status from /proc. Undefined if it has ended, or where there is no /proc. */
export function statusOf(pid: number): ProcessStatus | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    // A zombie has ended, and only waits for its parent to collect it.
    return fields[0] === 'Z'
      ? undefined
      : { group: Number(fields[2]), startTime: Number(fields[19]) };
  } catch {
    return undefined;
  }
}
