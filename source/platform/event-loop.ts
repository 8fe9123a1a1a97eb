import { setImmediate } from 'node:timers/promises';
import type { Steps } from '#domain/steps.js';

const BUSY_MS = 10;

/**
 * Returns a function for a long loop to await at every step. Every few milliseconds it yields to
 * the event loop, so that keys, signals and timers are handled.
 */
export function createYielder(): () => Promise<void> | undefined {
  let due = Date.now() + BUSY_MS;
  return () => {
    if (Date.now() < due) return undefined;
    return setImmediate().then(() => {
      due = Date.now() + BUSY_MS;
    });
  };
}

/** Does the work, and lets keys and signals in meanwhile. */
export async function finishInTurns<Result>(steps: Steps<Result>): Promise<Result> {
  const yieldIfDue = createYielder();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await yieldIfDue();
  }
}
