// Builds and runs students' Pong programs, and checks what they print as it comes.
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, statSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import pMap from 'p-map';
import { InputError } from '#domain/errors.js';
import { Catalogue } from '#domain/pong/catalogue.js';
import type { PongGame } from '#domain/pong/game.js';
import { printable } from '#domain/words.js';
import { explainFileError, withFileErrors } from '#platform/file-errors.js';
import { Program, Tail, type Ending } from '#platform/programs.js';
import { Verifier, type Evidence } from '#features/pong/model/index.js';
import { diagnoseSubmission, type Grade, type Run, type Submission } from './model/grade.js';

export interface Assignment {
  readonly rules: PongGame;
  /** Smallest first. */
  readonly cups: readonly number[];
  /** Shell commands, for each submission's folder. `{cups}` in `run` stands for the number. */
  readonly run: string;
  readonly build?: string;
  /** The seconds that one run may take. */
  readonly timeout: number;
  readonly lenient: boolean;
}

/** A compiler gets this many times as long as a run. */
const BUILD_TIME = 6;

/** Wrong rules can make many more games than right ones: one cup more makes ten times as many. */
const mostLines = ({ size }: Catalogue) => 25 * Number(size) + 50_000;
const CHARACTERS_PER_LINE = 200;

/** A program's output blocks while we are busy checking, so only a tenth of that time counts. */
function programClock(): number {
  const { idle, active } = performance.eventLoopUtilization();
  return idle + active / 10;
}

/** Each is named for its folder, or by the whole path where two folders have the same name. */
export function findSubmissions(folders: readonly string[]): Submission[] {
  folders.forEach(checkIsFolder);
  const names = folders.map((folder) => basename(resolve(folder)));
  const distinct = new Set(names).size === names.length;
  return folders.map((folder, at) => ({ name: distinct ? names[at] : folder, folder }));
}

function checkIsFolder(folder: string): void {
  let problem = 'it is not a folder. A pattern such as class/*/ leaves files out';
  try {
    if (statSync(folder).isDirectory()) return;
  } catch (error) {
    problem = explainFileError(error);
  }
  throw new InputError(`"${printable(folder)}" cannot be graded: ${problem}.`);
}

/** Grades `jobs` submissions at a time. One submission's runs take turns, as they share a folder. */
export function gradeAll(
  submissions: readonly Submission[],
  assignment: Assignment,
  jobs: number,
  onProgress: (share: number) => void,
): Promise<Grade[]> {
  let runsDone = 0;
  const onRun = () => onProgress(++runsDone / (submissions.length * assignment.cups.length));
  return pMap(submissions, (each) => grade(each, assignment, onRun), { concurrency: jobs });
}

async function grade(
  submission: Submission,
  assignment: Assignment,
  onRun: () => void,
): Promise<Grade> {
  const { rules, lenient } = assignment;
  const buildFailure = await build(submission.folder, assignment);
  const runs: Run[] = [];
  const listings: Evidence[] = [];
  for (const cups of assignment.cups) {
    const verifier = new Verifier(new Catalogue(rules, cups), { lenient });
    const run = buildFailure
      ? { ...buildFailure, verdict: verifier.finish({ cutShort: true }) }
      : await runOnce(submission.folder, assignment, verifier);
    runs.push(run);
    if (run.reason === undefined) listings.push(verifier.evidence);
    onRun();
  }
  const passed = runs.filter(({ status }) => status === 'pass').length;
  // A single listing has been diagnosed already.
  const isSingle = runs.length === 1 && listings.length === 1;
  const diagnosis = isSingle ? runs[0].verdict.diagnosis : diagnoseSubmission(listings, lenient);
  return { ...submission, passed, runs, diagnosis };
}

/** Gives the failure, if there is one. */
async function build(
  folder: string,
  assignment: Assignment,
): Promise<Omit<Run, 'verdict'> | undefined> {
  if (assignment.build === undefined) return undefined;
  const seconds = BUILD_TIME * assignment.timeout;
  const program = new Program(assignment.build, { folder });
  program.endInput();
  program.limitTime(1000 * seconds, programClock);
  // Some compilers complain on stdout.
  const stdout = new Tail();
  program.stdout.setEncoding('utf8').on('data', (text: string) => stdout.add(text));
  const failure = failureOf(await program.ended, seconds, 'fails');
  if (!failure) return undefined;
  return {
    status: 'build',
    reason: `The build ${failure}.`,
    stderr: program.stderr || stdout.text,
  };
}

async function runOnce(folder: string, assignment: Assignment, verifier: Verifier): Promise<Run> {
  const { catalogue } = verifier;
  const input = openBlankLine();
  const command = assignment.run.replaceAll('{cups}', String(catalogue.cups));
  const program = new Program(command, { folder, input });
  program.limitTime(1000 * assignment.timeout, programClock);
  const [ending, excess] = await Promise.all([program.ended, checkOutput(program, verifier)]);
  const readInput = readSync(input, Buffer.alloc(1)) === 0;
  closeSync(input);

  const failure = failureOf(ending, assignment.timeout, 'crashes');
  const verdict = verifier.finish({ cutShort: (excess ?? failure) !== undefined });
  const result = (status: Run['status'], reason?: string): Run => ({
    status,
    reason,
    stderr: program.stderr,
    verdict,
  });
  if (verdict.ok) return result('pass');

  // A program that takes the blank line for 0 cups lists one game.
  const games = verdict.findings.found + verdict.findings.illegal.count;
  const waited = readInput && games <= 1 ? 'It waits for input, and is given none.' : undefined;
  if (excess) return result('timeout', waited ?? excess);
  if (!failure) return result('fail', waited ?? (games === 0 ? 'It prints no games.' : undefined));
  return result(ending.kind === 'timed-out' ? 'timeout' : 'crash', waited ?? `It ${failure}.`);
}

/** Feeds a program's output to the verifier. If there is too much, it stops it and says why. */
async function checkOutput(program: Program, verifier: Verifier): Promise<string | undefined> {
  const lines = mostLines(verifier.catalogue);
  let characters = 0;
  let excess: string | undefined;
  program.stdout.setEncoding('utf8').on('data', (text: string) => {
    if (excess) return;
    characters += text.length;
    try {
      verifier.write(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      excess = error.message;
    }
    if (verifier.lines > lines || characters > lines * CHARACTERS_PER_LINE) {
      excess = 'It prints far too much, perhaps for ever, and was stopped.';
    }
    if (excess) program.stop();
  });
  await program.ended;
  return excess;
}

/** Words to follow "It" or "The build", unless it ended well. */
function failureOf(ending: Ending, seconds: number, verb: string): string | undefined {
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
