/** Long work that pauses every few milliseconds at most, so that a screen can answer keys. */
export type Steps<Result> = Generator<void, Result, void>;

/** Does the work in one go. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Caches the result for each key. Work that is abandoned half way caches nothing. */
export function memoize<Key extends object, Result>(
  work: (key: Key) => Steps<Result>,
): (key: Key) => Steps<Result> {
  const results = new WeakMap<Key, Result>();
  return function* (key) {
    const result = results.get(key) ?? (yield* work(key));
    results.set(key, result);
    return result;
  };
}
