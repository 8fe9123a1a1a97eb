import { counted, listed, printable } from '#domain/words.js';
import { asCsv } from '#report/csv.js';
import { heading, list, table, verbatim, type Report } from '#report/model.js';
import { asText } from '#report/text.js';
import {
  alternativesAsJson,
  diagnosisAsJson,
  GAVE_UP,
  problemCounts,
  sentences,
  verdictAsJson,
  verdictReport,
} from '#features/pong/report/index.js';
import type { Grade, Run } from './model/grade.js';

const STDERR_LINES = 10;
const STDERR_WIDTH = 200;

const cupsOf = ({ verdict }: Run) => verdict.catalogue.cups;

export function gradesAsJson(grades: readonly Grade[]) {
  return grades.map(({ name, folder, passed, runs, diagnosis }) => ({
    submission: name,
    folder,
    passed,
    of: runs.length,
    diagnosis: diagnosisAsJson(diagnosis),
    alternatives: alternativesAsJson(diagnosis),
    runs: runs.map((run) => ({
      cups: cupsOf(run),
      status: run.status,
      reason: run.reason ?? null,
      stderr: run.stderr,
      ...verdictAsJson(run.verdict),
    })),
  }));
}

/** A row a submission, and then the first failure of each that has no diagnosis for it. */
export function gradesReport(grades: readonly Grade[]): Report {
  const rows = grades.map((grade) => [
    grade.name,
    `${grade.passed}/${grade.runs.length}`,
    comment(grade) || 'Passes.',
  ]);
  const passing = grades.filter(({ passed, runs }) => passed === runs.length).length;
  return {
    sections: [
      table([['Submission', 'Passed', 'Result'], ...rows], { align: ['left', 'right'] }),
      ...grades.map(firstFailure),
      `${passing} of ${counted(grades.length, 'submission')} passed every run.`,
    ],
  };
}

/** It is left out if it would only repeat the submission's row. */
function firstFailure(grade: Grade) {
  const run = undiagnosed(grade).at(0);
  if (!run) return false;
  const title = heading(`${grade.name}, ${run.status === 'build' ? 'build' : cupsText([run])}`);
  const [lines, stderr] = [outcome(run, grade).filter(Boolean), stderrOf(run)];
  return lines.length + stderr.length > 1 && [title, list(lines), verbatim(stderr)];
}

export function gradesAsCsv(grades: readonly Grade[]): string[] {
  const columns = grades[0].runs.map((run) => cupsText([run]));
  const rows = grades.map((grade) => [
    grade.name,
    grade.passed,
    grade.runs.length,
    ...grade.runs.map(({ status }) => status),
    comment(grade),
  ]);
  return asCsv([['submission', 'passed', 'of', ...columns, 'diagnosis'], ...rows]);
}

/** Gradescope's results.json. Without `output_format` it would show a student's text as HTML. */
export function gradeForGradescope(grade: Grade) {
  const { passed, runs } = grade;
  return {
    output: `Passed ${passed} of ${runs.length}. ${comment(grade)}`.trimEnd(),
    output_format: 'text',
    tests: runs.map((run) => ({
      name: cupsText([run]),
      score: run.status === 'pass' ? 1 : 0,
      max_score: 1,
      status: run.status === 'pass' ? 'passed' : 'failed',
      output: [...outcome(run, grade), ...stderrOf(run).map((line) => `| ${printable(line)}`)].join(
        '\n',
      ),
      output_format: 'text',
    })),
  };
}

/** All that is wrong, on one line: the diagnosis, and the failures that it does not explain. */
function comment(grade: Grade): string {
  const failures = undiagnosed(grade);
  const withReason = (reason?: string) => failures.filter((run) => run.reason === reason);
  const unexplained = [...new Set(failures.map(({ reason }) => reason))].map((reason) => {
    const runs = withReason(reason);
    if (reason)
      return runs.length === grade.runs.length
        ? reason
        : `With ${cupsText(runs)} ${uncapitalized(reason)}`;
    const counts = problemCounts(runs[0].verdict);
    const first = runs.length > 1 ? `${cupsText([runs[0]])}: ${counts}` : counts;
    return `Wrong for ${cupsText(runs)} (${first}).`;
  });
  const alternatives = alternativesAsJson(grade.diagnosis).length;
  const ambiguity = alternatives > 0 ? `${alternatives} different diagnoses fit.` : '';
  const gaveUp = grade.diagnosis?.gaveUp && GAVE_UP;
  return [sentences(diagnosisAsJson(grade.diagnosis)), ...unexplained, ambiguity, gaveUp]
    .filter(Boolean)
    .join(' ');
}

function undiagnosed({ runs, diagnosis }: Grade): Run[] {
  const diagnosed = diagnosisAsJson(diagnosis).length > 0 ? (diagnosis?.cups ?? []) : [];
  return runs.filter((run) => run.status !== 'pass' && !diagnosed.includes(cupsOf(run)));
}

/** The reason that a run failed, or else the verdict on its listing. */
function outcome(run: Run, { runs }: Grade): string[] {
  if (run.reason) return [run.reason];
  // A program that gets a larger listing right does not follow the wrong rules that fit this one.
  const isRefuted = runs.some((other) => other.status === 'pass' && cupsOf(other) > cupsOf(run));
  return asText(verdictReport(isRefuted ? { ...run.verdict, diagnosis: undefined } : run.verdict));
}

function stderrOf({ status, stderr }: Run): string[] {
  const lines = status === 'pass' || stderr === '' ? [] : stderr.split(/\r?\n/);
  // Java names the cause in its first line, and Python in its last.
  if (lines.length > STDERR_LINES) lines.splice(1, lines.length - STDERR_LINES + 1, '...');
  // The end of a long line is kept, since a crash cuts in after whatever was written before it.
  return lines
    .map((line) => (line.length > STDERR_WIDTH ? `...${line.slice(-STDERR_WIDTH)}` : line))
    .map((line) => line.replaceAll('\t', '  '));
}

const uncapitalized = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

/** "1 cup", "0 and 2 cups", "2 to 5 cups" */
function cupsText(runs: readonly Run[]): string {
  const cups = runs.map(cupsOf);
  const [first, last] = [cups[0], cups[cups.length - 1]];
  if (cups.length === 1) return counted(first, 'cup');
  const isRange = cups.length > 2 && last - first === cups.length - 1;
  return `${isRange ? `${first} to ${last}` : listed(cups.map(String))} cups`;
}
