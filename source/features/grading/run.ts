// Grades submissions, several at a time.
import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import { Catalogue } from '#domain/pong/catalogue.js';
import { ScratchFolder } from '#platform/files.js';
import { Verifier } from '#features/pong/model/index.js';
import { javaRunner } from './java/runner.js';
import { methodsOf, type Assignment, type Method } from './model/assignment.js';
import { diagnoseSubmission, gradeOf, type Grade, type Part, type Run } from './model/grade.js';
import { authorOf, type Submission, type Watching } from './model/submission.js';
import { BuildFailure, type Built, type Runner } from './runner.js';
import { shellRunner } from './shell-runner.js';

export interface GradingOptions extends Watching<Grade> {
  /** Submissions at a time. One submission's runs take turns, as they share a folder. */
  readonly jobs?: number;
  readonly onProgress?: (share: number) => void;
}

export async function gradeAll(
  submissions: readonly Submission[],
  assignment: Assignment,
  { jobs = availableParallelism(), signal, onProgress, onResult }: GradingOptions = {},
): Promise<Grade[]> {
  const { rules, cups, run, build, timeout } = assignment;
  const catalogues = cups.map((count) => new Catalogue(rules, count));
  // Once one submission meets trouble of ours, the programs of the others are stopped too.
  const finished = new AbortController();
  const limits = {
    seconds: timeout,
    signal: AbortSignal.any([finished.signal, ...(signal ? [signal] : [])]),
  };
  setMaxListeners(0, limits.signal);
  const runner = run === undefined ? await javaRunner(limits) : shellRunner(run, build, limits);
  const allRuns = submissions.length * cups.length * methodsOf(assignment).length;
  let runsDone = 0;
  const onRun = () => onProgress?.(++runsDone / allRuns);

  async function gradeOne(submission: Submission, index: number): Promise<Grade> {
    let scratch: ScratchFolder | undefined;
    try {
      const built = await buildOrFail(runner, submission, () => (scratch ??= new ScratchFolder()));
      const parts: Part[] = [];
      for (const method of methodsOf(assignment)) parts.push(await gradePart(built, method));
      // A program that was stopped has not failed.
      limits.signal.throwIfAborted();
      const notes = [...submission.notes, ...built.notes];
      const grade = gradeOf({ ...authorOf(submission), notes }, parts, assignment);
      onResult?.(grade, index);
      return grade;
    } finally {
      scratch?.remove();
    }
  }

  async function gradePart(built: Built, method: Method | undefined): Promise<Part> {
    const { lenient } = assignment;
    const verifiers = catalogues.map(
      (each) => new Verifier(each, { lenient, isStrict: method !== undefined }),
    );
    const runs: Run[] = [];
    for await (const result of built.run(method, verifiers)) {
      runs.push({ ...result, method });
      onRun();
    }
    const listings = verifiers
      .filter((_, at) => runs[at].reason === undefined)
      .map(({ evidence }) => evidence);
    // A single listing has been diagnosed already.
    const isSingle = runs.length === 1 && listings.length === 1;
    return {
      method,
      runs,
      diagnosis: isSingle ? runs[0].verdict.diagnosis : diagnoseSubmission(listings, lenient),
    };
  }

  try {
    return await pMap(submissions, gradeOne, { concurrency: jobs });
  } finally {
    finished.abort();
    runner.close?.();
  }
}

/** What does not build fails every run. */
async function buildOrFail(runner: Runner, ...work: Parameters<Runner['build']>): Promise<Built> {
  try {
    return await runner.build(...work);
  } catch (error) {
    if (!(error instanceof BuildFailure)) throw error;
    const failure = { status: 'build', reason: error.message, stderr: error.output } as const;
    return {
      notes: [],
      run: (_, verifiers) =>
        verifiers.map((verifier) => ({ ...failure, verdict: verifier.finish({ cutShort: true }) })),
    };
  }
}
