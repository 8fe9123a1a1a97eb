// A process claims a match with a file named ID.PID, and then looks for rivals. Of two that claim
// at once, at least one sees the other. A claim dies with its process, so kill -9 blocks nothing.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../file-errors.js';
import { namesIn, userFolder } from '../files.js';

const claimFile = (id: string, pid: number) => join(userFolder('locks'), `${id}.${pid}`);

/** Whether the match is now ours alone. */
export function claim(id: string): boolean {
  attempt(() => {
    mkdirSync(userFolder('locks'), { recursive: true });
    writeFileSync(claimFile(id, process.pid), statusOf(process.pid)?.born ?? '');
  });
  if (!isOpenElsewhere(id)) return true;
  release(id);
  return false;
}

export function release(id: string, pid = process.pid): void {
  attempt(() => rmSync(claimFile(id, pid)));
}

export function isOpenElsewhere(id: string): boolean {
  const rivals = (attempt(() => namesIn(userFolder('locks'))) ?? [])
    .flatMap((name) => (name.startsWith(`${id}.`) ? Number(name.slice(id.length + 1)) : []))
    .filter((pid) => pid > 0 && pid !== process.pid);
  const dead = rivals.filter((pid) => !stillHolds(id, pid));
  for (const pid of dead) release(id, pid);
  return dead.length < rivals.length;
}

function stillHolds(id: string, pid: number): boolean {
  const status = statusOf(pid);
  if (status) {
    const born = attempt(() => readFileSync(claimFile(id, pid), 'utf8'));
    return !status.zombie && (born === '' || born === status.born);
  }
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Where there is a /proc, it tells a live process from a zombie or a later one with its number. */
function statusOf(pid: number) {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields && { zombie: fields[0] === 'Z', born: fields[19] };
}

/** Trouble with the claims' folder must not stop play. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
