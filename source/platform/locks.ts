// A process locks a match with an empty file, ID.NAMESPACE.PID.BORN, and then looks for rivals. Of
// two that lock at once, at least one sees the other. All is in the name, so a full disk cannot
// leave half a lock, and a lock ends with its process, so kill -9 blocks nothing.
//
// Nobody can tell whether a process in another PID namespace (a container) is alive. Its locks are
// left alone and block nothing; the Journal notices if both write, and saves a copy.
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from './file-errors.js';
import { namesIn, userFolder } from './files.js';
import { statusOf } from './process-status.js';

const NAMESPACE = attempt(() => statSync('/proc/self/ns/pid').ino) ?? 0;
const OURSELVES = `${process.pid}.${statusOf(process.pid)?.born ?? 0}`;

const prefixOf = (id: string) => `${id}.${NAMESPACE}.`;
const lockFile = (id: string, holder: string) => join(userFolder('locks'), prefixOf(id) + holder);

/** Whether the match is now ours alone. */
export function lock(id: string): boolean {
  attempt(() => {
    mkdirSync(userFolder('locks'), { recursive: true });
    writeFileSync(lockFile(id, OURSELVES), '');
  });
  if (!isOpenElsewhere(id)) return true;
  unlock(id);
  return false;
}

export function unlock(id: string, holder = OURSELVES): void {
  attempt(() => rmSync(lockFile(id, holder)));
}

export function isOpenElsewhere(id: string): boolean {
  const prefix = prefixOf(id);
  const rivals = (attempt(() => namesIn(userFolder('locks'))) ?? [])
    .flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []))
    .filter((holder) => holder !== OURSELVES);
  const dead = rivals.filter((holder) => !isAlive(holder));
  for (const holder of dead) unlock(id, holder);
  return dead.length < rivals.length;
}

function isAlive(holder: string): boolean {
  const [pid, born] = holder.split('.').map(Number);
  const status = statusOf(pid);
  if (status) return !status.zombie && status.born === born;
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Trouble with the locks' folder must not stop play. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
