import { availableParallelism } from 'node:os';
import { InputError } from '#domain/errors.js';
import { asText } from '#report/text.js';
import { printJson, printLines, Progress } from '#platform/output.js';
import { expandPatterns } from '#platform/patterns.js';
import { findPongGame } from '#features/games/index.js';
import type { RulesOption } from '#features/pong/commands/index.js';
import { gradeForGradescope, gradesAsCsv, gradesAsJson, gradesReport } from '../report.js';
import { findSubmissions, gradeAll, type Assignment } from '../run.js';

export interface GradeOptions extends RulesOption, Pick<Assignment, 'run' | 'build' | 'timeout'> {
  readonly jobs?: number;
  readonly lenient?: boolean;
  readonly format: 'text' | 'csv' | 'json' | 'gradescope';
}

export async function grade(cups: number[], patterns: string[], options: GradeOptions) {
  const folders = await expandPatterns(patterns);
  const { format, lenient = false, jobs = availableParallelism() } = options;
  if (options.run.trim() === '') throw new InputError('--run needs a command.');
  if (cups.length > 1 && !options.run.includes('{cups}')) {
    throw new InputError(
      'Over a range, --run must say where the number goes, as in "java Pong {cups}".',
    );
  }
  if (format === 'gradescope' && folders.length > 1) {
    throw new InputError(`--format gradescope is for one submission, not ${folders.length}.`);
  }
  const assignment = { ...options, rules: await findPongGame(options.rules), cups, lenient };
  const submissions = findSubmissions(folders.length > 0 ? folders : ['.']);

  const progress = new Progress('Grading');
  const grades = await gradeAll(submissions, assignment, jobs, (share) =>
    progress.update(share),
  ).finally(() => progress.finish());

  if (grades.some(({ passed }) => passed < cups.length)) process.exitCode = 1;
  if (format === 'json') printJson(gradesAsJson(grades));
  else if (format === 'gradescope') printJson(gradeForGradescope(grades[0]));
  else printLines(format === 'csv' ? gradesAsCsv(grades) : asText(gradesReport(grades)));
}
