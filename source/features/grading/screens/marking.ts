// The marking of a class, which goes on while the screens come and go.
import { useEffect, useEffectEvent } from 'react';
import { messageOf } from '#domain/errors.js';
import { joinLines } from '#report/write.js';
import type { Checked } from '#features/pong/components/index.js';
import { writePages } from '../feedback-pages.js';
import type { Author, Watching } from '../model/submission.js';
import type { Marksheet, SheetFormat } from '../report/marksheet.js';

export interface MarkedRow {
  readonly passes: boolean;
  readonly score: string;
  readonly comment: string;
  readonly notes: readonly string[];
  readonly open: () => Checked;
}

export interface Progress {
  /** By submission, each once it is marked. */
  readonly rows: readonly (MarkedRow | undefined)[];
  /** Why it broke off. */
  readonly trouble?: string;
  readonly finished?: {
    readonly summary: string;
    readonly write: (format: SheetFormat) => string;
    readonly writePages: (folder: string) => void;
  };
}

export interface Marking {
  readonly title: string;
  readonly authors: readonly Author[];
  /** Calls back now and at every change, until the result is called. */
  readonly watch: (listener: (progress: Progress) => void) => () => void;
  readonly stop: () => void;
}

export function startMarking<Result extends Author>(
  title: string,
  authors: readonly Author[],
  sheet: Marksheet<Result>,
  markAll: (watching: Watching<Result>) => Promise<Result[]>,
): Marking {
  const stopper = new AbortController();
  const listeners = new Set<(progress: Progress) => void>();
  let progress: Progress = { rows: authors.map(() => undefined) };
  function update(change: Partial<Progress>): void {
    progress = { ...progress, ...change };
    listeners.forEach((listener) => listener(progress));
  }
  const rowOf = (result: Result): MarkedRow => ({
    passes: sheet.passes(result),
    score: sheet.score(result),
    comment: sheet.comment(result),
    notes: result.notes,
    open: () => ({ report: sheet.page(result), faults: sheet.faults?.(result) }),
  });
  const onResult = (result: Result, index: number) =>
    update({ rows: progress.rows.with(index, rowOf(result)) });
  markAll({ signal: stopper.signal, onResult }).then(
    (results) =>
      update({
        finished: {
          summary: sheet.summary(results),
          write: (format) => joinLines(sheet.lines(results, format)),
          writePages: (folder) => writePages(folder, results, sheet.page),
        },
      }),
    (error: unknown) => update({ trouble: messageOf(error) }),
  );
  return {
    title,
    authors,
    stop: () => stopper.abort(),
    watch(listener) {
      listeners.add(listener);
      listener(progress);
      return () => listeners.delete(listener);
    },
  };
}

export function useProgress(marking: Marking, onProgress: (progress: Progress) => void): void {
  const tell = useEffectEvent(onProgress);
  useEffect(() => marking.watch((progress) => tell(progress)), [marking]);
}
