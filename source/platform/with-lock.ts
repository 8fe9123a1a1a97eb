import { sleepSync } from './file-errors.js';
import { lock, unlock } from './locks.js';

/** The holder may be suspended, and then never releases the lock. */
const TIMEOUT_MS = 5000;
const MAX_BACKOFF_MS = 20;

/** Its message is a clause, like that of `explainFileError`. */
export class LockTimeout extends Error {}

/** Runs a short read-modify-write while no other copy of the program does. It blocks to wait. */
export function withLock<Result>(id: string, work: () => Result): Result {
  const deadline = performance.now() + TIMEOUT_MS;
  while (!lock(id)) {
    if (performance.now() > deadline)
      throw new LockTimeout('another copy of throwdown is still saving');
    // Two that lock at once may both fail, so each waits for a random time.
    sleepSync(Math.random() * MAX_BACKOFF_MS);
  }
  try {
    return work();
  } finally {
    unlock(id);
  }
}
