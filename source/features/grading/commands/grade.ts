import { setFlagsFromString } from 'node:v8';
import { InputError } from '#domain/errors.js';
import { jsonText, printable } from '#domain/words.js';
import { Progress } from '#platform/output.js';
import { kindOf } from '#platform/paths.js';
import { expandPatterns } from '#platform/patterns.js';
import { findPongGame } from '#features/games/index.js';
import type { RulesOption } from '#features/pong/commands/index.js';
import type { Assignment } from '../model/assignment.js';
import { isZip } from '../model/submission.js';
import { gradeForGradescope } from '../report/gradebook.js';
import { gradeSheet, type SheetFormat } from '../report/marksheet.js';
import { gradeAll } from '../run.js';
import { submissionsAt } from '../submissions/find.js';
import {
  checkDestinations,
  submissionsInExport,
  writeFeedback,
  writeResult,
  type FileOptions,
} from './files.js';

export interface GradeOptions
  extends
    RulesOption,
    FileOptions,
    Pick<Assignment, 'run' | 'build' | 'only' | 'points' | 'timeout'> {
  readonly jobs?: number;
  readonly lenient?: boolean;
  readonly format: SheetFormat | 'gradescope';
}

export async function grade(cups: number[], patterns: string[], options: GradeOptions) {
  const paths = await expandPatterns(patterns);
  const { format, lenient = false, jobs, run } = options;
  checkCommands(cups, paths, options);
  const assignment = { ...options, rules: await findPongGame(options.rules), cups, lenient };
  const submissions =
    options.export === undefined
      ? submissionsAt(paths.length > 0 ? paths : ['.'])
      : await submissionsInExport(options.export, paths);
  if (format === 'gradescope' && submissions.length > 1) {
    throw new InputError(`--format gradescope is for one submission, not ${submissions.length}.`);
  }
  checkDestinations(options);

  // Checking makes much garbage and keeps little, and V8 would let the heap grow to four times that.
  setFlagsFromString('--heap-growing-percent=20');
  const progress = new Progress('Grading');
  const onProgress = (share: number) => progress.update(share);
  const grades = await gradeAll(submissions, assignment, { jobs, onProgress }).finally(() =>
    progress.finish(),
  );

  const sheet = gradeSheet(run === undefined || (options.export ?? options.points) !== undefined);
  if (!grades.every(sheet.passes)) process.exitCode = 1;
  writeResult(
    format === 'gradescope'
      ? [jsonText(gradeForGradescope(grades[0]), 2)]
      : sheet.lines(grades, format),
    options,
  );
  writeFeedback(grades, sheet.page, options);
}

function checkCommands(
  cups: readonly number[],
  paths: readonly string[],
  { run, build, only }: GradeOptions,
): void {
  if (run === undefined) {
    if (build !== undefined)
      throw new InputError('--build goes with --run. Java is compiled without either.');
    return;
  }
  if (run.trim() === '') throw new InputError('--run needs a command.');
  if (only) throw new InputError('--only is for a Java class, so it cannot go with --run.');
  if (cups.length > 1 && !run.includes('{cups}')) {
    throw new InputError(
      'Over a range, --run must say where the number goes, as in "java Pong {cups}".',
    );
  }
  const file = paths.find((path) => kindOf(path) === 'file' && !isZip(path));
  if (file !== undefined) {
    throw new InputError(
      `"${printable(file)}" cannot be graded: it is not a folder. A pattern such as class/*/ leaves files out.`,
    );
  }
}
