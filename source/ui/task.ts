import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { InputError } from '#domain/errors.js';
import { useSurroundings } from './context.js';

/** Short enough that a key pressed meanwhile is answered at once. */
const SLICE_MS = 8;
const PROGRESS_MS = 100;

/** Long work that pauses often, and may say at each pause what share of it is done. */
export type Work<Result> = Iterator<unknown, Result>;

interface Progress<Result> {
  readonly result?: Result;
  readonly share: number;
}

/** Works on a subject between keys, and gives up when it changes. Short work is done at once. */
export function useTask<Subject, Result>(
  begin: (subject: Subject) => Work<Result>,
  subject: Subject,
): Progress<Result> {
  const [progress, report] = useState<Progress<Result> & { subject?: Subject }>({ share: 0 });

  useLayoutEffect(() => {
    const work = begin(subject);
    let next: NodeJS.Immediate | undefined;
    let reported = performance.now();
    function advance(): void {
      const until = performance.now() + SLICE_MS;
      let step = work.next();
      while (!step.done && performance.now() < until) step = work.next();
      if (step.done) return report({ subject, result: step.value, share: 1 });
      next = setImmediate(advance);
      if (typeof step.value !== 'number' || until - reported < PROGRESS_MS) return;
      reported = until;
      report({ subject, share: step.value });
    }
    advance();
    return () => {
      clearImmediate(next);
      work.return?.(undefined);
    };
  }, [begin, subject]);

  return progress.subject === subject ? progress : { share: 0 };
}

/** The same work, which ends with an InputError as its result instead of throwing it. */
export function* orProblem<Result>(
  work: Generator<unknown, Result>,
): Generator<unknown, Result | InputError> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Shown while the solver runs. */
export const WORKING = 'Working out the best play…';

/** Calls `run` in its turn among the keys, once the screen's state has stayed the same for so long. */
export function useDelay(milliseconds: number | false, run: () => void): void {
  const { shell, layer } = useSurroundings();
  const { state } = layer;
  const runIfCurrent = useEffectEvent(() =>
    shell.enqueue(() => (layer.state === state ? run() : undefined)),
  );
  useEffect(() => {
    if (milliseconds === false) return;
    const timer = setTimeout(runIfCurrent, milliseconds);
    return () => clearTimeout(timer);
  }, [milliseconds, state]);
}
