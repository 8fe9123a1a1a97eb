// A process locks something with an empty file, ID.NAMESPACE.PID.START, then looks for other locks.
// Of two that lock at once, at least one sees the other. All is in the name, so a full disk cannot
// leave half a lock, and a lock ends with its process, so kill -9 blocks nothing. Locks of another
// PID namespace (a container) cannot be checked, and block nothing; the Journal then saves a copy.
import { closeSync, constants, mkdirSync, openSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ignoringErrors } from '#domain/errors.js';
import { errorCode } from './file-errors.js';
import { namesIn, userFolder } from './files.js';
import { statusOf } from './process-status.js';

const NAMESPACE = ignoringErrors(() => statSync('/proc/self/ns/pid').ino) ?? 0;
const SELF = `${process.pid}.${statusOf(process.pid)?.startTime ?? 0}`;
/** Windows and macOS have no /proc, so the holder keeps its file open with this. Linux ignores it. */
const O_EXLOCK = process.platform === 'win32' ? 0x10000000 : 0x20 | constants.O_NONBLOCK;
const held = new Map<string, number>();
const prefixOf = (id: string) => `${id}.${NAMESPACE}.`;
const lockFile = (id: string, holder: string, folder: string) =>
  join(folder, prefixOf(id) + holder);

/** Whether it is now ours alone. A folder of locks that cannot be used must not stop play. */
export function lock(id: string, folder = userFolder('locks')): boolean {
  ignoringErrors(() => {
    const file = lockFile(id, SELF, folder);
    mkdirSync(folder, { recursive: true });
    if (!held.has(file)) held.set(file, openSync(file, constants.O_CREAT | O_EXLOCK));
  });
  if (!isOpenElsewhere(id, folder)) return true;
  unlock(id, folder);
  return false;
}

export function unlock(id: string, folder = userFolder('locks')): void {
  const file = lockFile(id, SELF, folder);
  ignoringErrors(() => closeSync(held.get(file) ?? -1));
  if (held.delete(file)) ignoringErrors(() => rmSync(file));
}

export function isOpenElsewhere(id: string, folder = userFolder('locks')): boolean {
  return (ignoringErrors(() => namesIn(folder)) ?? [])
    .flatMap((name) => (name.startsWith(prefixOf(id)) ? name.slice(prefixOf(id).length) : []))
    .some((holder) => holder !== SELF && !removeIfStale(lockFile(id, holder, folder), holder));
}

function removeIfStale(file: string, holder: string): boolean {
  const [pid, startTime = NaN] = holder.split('.').map(Number);
  if (statusOf(pid)?.startTime === startTime) return false;
  try {
    closeSync(openSync(file, O_EXLOCK));
    rmSync(file);
    return true;
  } catch (error) {
    return errorCode(error) !== 'EAGAIN' && errorCode(error) !== 'EBUSY';
  }
}
