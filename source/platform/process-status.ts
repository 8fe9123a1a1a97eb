import { readFileSync } from 'node:fs';

export interface ProcessStatus {
  /** It has ended, and waits to be collected. */
  readonly zombie: boolean;
  readonly group: number;
  /** When it started, which tells it from a later process with the same id. */
  readonly born: number;
}

/** What /proc tells of a process. Nothing if it has gone, or where there is no /proc. */
export function statusOf(pid: number): ProcessStatus | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { zombie: fields[0] === 'Z', group: Number(fields[2]), born: Number(fields[19]) };
  } catch {
    return undefined;
  }
}
