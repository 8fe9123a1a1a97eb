// What every way of running a submission has in common: its limits, and checking what it prints.
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError, ResourceError } from '#domain/errors.js';
import type { Catalogue } from '#domain/pong/catalogue.js';
import { errorCode, withFileErrors } from '#platform/file-errors.js';
import type { ScratchFolder } from '#platform/files.js';
import { Program, type Command, type Ending, type ProgramOptions } from '#platform/programs.js';
import type { Verifier } from '#features/pong/model/index.js';
import type { Method } from './model/assignment.js';
import type { Run } from './model/grade.js';
import type { Submission } from './model/submission.js';

/** A way to build and run submissions. */
export interface Runner {
  /** Rejects with a BuildFailure where the submission is at fault. */
  build(submission: Submission, scratch: () => ScratchFolder): Promise<Built>;
  close?(): void;
}

export interface Built {
  readonly notes: readonly string[];
  /** A run for each verifier, in turn. */
  run(
    method: Method | undefined,
    verifiers: readonly Verifier[],
  ): AsyncIterable<Run> | Iterable<Run>;
}

export class BuildFailure extends Error {
  constructor(
    reason: string,
    readonly output = '',
  ) {
    super(reason);
  }
}

/** These come from a file's name. Any other failure to write is this machine's. */
const BAD_NAME = ['EEXIST', 'EINVAL', 'EISDIR', 'ENAMETOOLONG', 'ENOTDIR', 'ERR_INVALID_ARG_VALUE'];

/** Writes a file that a student has named, and returns whether it could. */
export function writeIfNameFits(
  scratch: ScratchFolder,
  ...file: Parameters<ScratchFolder['write']>
): boolean {
  try {
    scratch.write(...file);
    return true;
  } catch (error) {
    if (error instanceof ResourceError && BAD_NAME.includes(errorCode(error.cause) ?? ''))
      return false;
    throw error;
  }
}

export interface Limits {
  readonly seconds: number;
  readonly signal?: AbortSignal;
}

/** Wrong rules can make many more games than right ones: one cup more makes ten times as many. */
const mostLines = ({ size }: Catalogue) => 25 * Number(size) + 50_000;
const CHARACTERS_PER_LINE = 200;

/** A program's output blocks while we are busy checking, so only a tenth of that time counts. */
function programClock(): number {
  const { idle, active } = performance.eventLoopUtilization();
  return idle + active / 10;
}

export const limitTime = (program: Program, seconds: number) =>
  program.limitTime(1000 * seconds, programClock);

export function start(
  command: Command,
  options: ProgramOptions,
  { seconds, signal }: Limits,
): Program {
  signal?.throwIfAborted();
  const program = new Program(command, options);
  const stop = () => program.stop();
  const forget = () => signal?.removeEventListener('abort', stop);
  signal?.addEventListener('abort', stop);
  program.ended.then(forget, forget);
  program.stdout.setEncoding('utf8');
  limitTime(program, seconds);
  return program;
}

/** Feeds one run's output to its verifier, up to a limit. */
export class Listing {
  /** Why it takes no more, if so. */
  excess: string | undefined;
  private characters = 0;

  constructor(readonly verifier: Verifier) {}

  write(text: string): void {
    const { verifier } = this;
    if (this.excess) return;
    this.characters += text.length;
    try {
      verifier.write(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.excess = error.message;
    }
    const lines = mostLines(verifier.catalogue);
    if (verifier.lines > lines || this.characters > lines * CHARACTERS_PER_LINE) {
      this.excess = 'It prints far too much, perhaps for ever, and was stopped.';
    }
  }

  /** The run, for a program that ended so. */
  finish(ending: Ending, seconds: number, stderr: string): Run {
    const failure = failureOf(ending, seconds, 'crashes');
    const verdict = this.verifier.finish({ cutShort: (this.excess ?? failure) !== undefined });
    const run = (status: Run['status'], reason?: string): Run => ({
      status,
      reason,
      stderr,
      verdict,
    });
    if (verdict.ok) return run('pass');
    if (this.excess) return run('timeout', this.excess);
    if (failure) return run(ending.kind === 'timed-out' ? 'timeout' : 'crash', `It ${failure}.`);
    return run('fail', gameCount(verdict) === 0 ? 'It prints no games.' : undefined);
  }
}

export const gameCount = ({ findings }: Run['verdict']) => findings.found + findings.illegal.count;

export const WAITS = 'It waits for input, and is given none.';

/** Runs a program that should print a listing. */
export async function runProgram(
  command: Command,
  place: ProgramOptions,
  verifier: Verifier,
  limits: Limits,
): Promise<Run> {
  const input = openBlankLine();
  try {
    const program = start(command, { ...place, input }, limits);
    const listing = new Listing(verifier);
    program.stdout.on('data', (text: string) => {
      listing.write(text);
      if (listing.excess) program.stop();
    });
    const run = listing.finish(await program.ended, limits.seconds, program.stderr);
    const readInput = readSync(input, Buffer.alloc(1)) === 0;
    // A program that takes the blank line for 0 cups lists one game.
    const waited = readInput && run.status !== 'pass' && gameCount(run.verdict) <= 1;
    return waited ? { ...run, reason: WAITS } : run;
  } finally {
    closeSync(input);
  }
}

/** Words to follow "It" or "The build", unless it ended well. */
export function failureOf(ending: Ending, seconds: number, verb: string): string | undefined {
  switch (ending.kind) {
    case 'exited':
      return ending.status === 0 ? undefined : `${verb} with exit status ${ending.status}`;
    case 'signalled':
      return `${verb} with ${ending.signal}`;
    case 'timed-out':
      return `does not finish in ${Number(seconds.toFixed(3))} s`;
    case 'stopped':
      return 'was stopped';
    case 'not-started':
      return `cannot be started: ${ending.cause}`;
  }
}

/**
 * A program's stdin. Nobody waits on a file, and since we share its read position, we can tell
 * afterwards whether the program asked for input.
 */
function openBlankLine(): number {
  return withFileErrors(`Grading needs a file in ${tmpdir()}`, () => {
    const path = join(tmpdir(), `throwdown-${randomUUID()}`);
    const descriptor = openSync(path, 'wx+');
    unlinkSync(path);
    writeSync(descriptor, '\n', 0);
    return descriptor;
  });
}
