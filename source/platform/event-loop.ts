import { setImmediate } from 'node:timers/promises';

const BUSY_MS = 10;

/**
 * For a long loop to call at every step. Every few milliseconds it returns a promise to wait for,
 * during which keys, signals and timers get their turn.
 */
export function breathing(): () => Promise<void> | undefined {
  let due = Date.now() + BUSY_MS;
  return () => {
    if (Date.now() < due) return undefined;
    return setImmediate().then(() => {
      due = Date.now() + BUSY_MS;
    });
  };
}
