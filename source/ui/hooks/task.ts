import { useEffect, useMemo, useReducer } from 'react';

/** Short enough that a key pressed meanwhile is answered at once. */
const SLICE_MS = 8;
const PROGRESS_MS = 100;

/** Long work that pauses often, and may say at each pause what share of it is done. */
export type Work<Result> = Iterator<unknown, Result>;

class Task<Result> {
  result: Result | undefined;
  share = 0;

  constructor(private readonly work: Work<Result>) {
    this.advance();
  }

  advance(): void {
    const until = performance.now() + SLICE_MS;
    while (this.result === undefined && performance.now() < until) {
      const step = this.work.next();
      if (step.done) this.result = step.value;
      else if (typeof step.value === 'number') this.share = step.value;
    }
  }
}

/** Works on a subject between keys, and gives up when it changes. Short work is done at once. */
export function useTask<Subject, Result>(
  begin: (subject: Subject) => Work<Result>,
  subject: Subject,
): { readonly result: Result | undefined; readonly share: number } {
  const task = useMemo(() => new Task(begin(subject)), [begin, subject]);
  const [, redraw] = useReducer((frames: number) => frames + 1, 0);
  const { result, share } = task;
  const done = result !== undefined;

  useEffect(() => {
    if (done) return;
    let drawn = performance.now();
    let next = setImmediate(function work() {
      task.advance();
      if (task.result === undefined) next = setImmediate(work);
      if (task.result === undefined && performance.now() - drawn < PROGRESS_MS) return;
      drawn = performance.now();
      redraw();
    });
    return () => clearImmediate(next);
  }, [task, done]);

  return { result, share };
}
