// Grades in the formats that programs read. Scripts depend on their fields.
import { printable } from '#domain/words.js';
import { asCsv } from '#report/csv.js';
import { asText } from '#report/text.js';
import {
  alternativesAsJson,
  diagnosisAsJson,
  verdictAsJson,
  verdictReport,
} from '#features/pong/report/index.js';
import type { Grade, Run } from '../model/grade.js';
import { comment, cupsOf, evidenceOf, exhibitsOf, runName } from './failures.js';

export function gradesAsJson(grades: readonly Grade[]) {
  return grades.map(({ name, id, folder, passed, mark, parts, runs, notes }) => ({
    submission: name,
    id: id ?? null,
    folder,
    passed,
    of: runs.length,
    mark,
    diagnosis: distinct(parts.flatMap(({ diagnosis }) => diagnosisAsJson(diagnosis))),
    alternatives: distinct(parts.flatMap(({ diagnosis }) => alternativesAsJson(diagnosis))),
    notes,
    runs: runs.map((run) => ({
      cups: cupsOf(run),
      method: run.method ?? null,
      status: run.status,
      reason: run.reason ?? null,
      evidence: evidenceOf(run),
      stderr: run.stderr,
      ...verdictAsJson(run.verdict),
    })),
  }));
}

const distinct = <Item>(items: readonly Item[]) => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

/** Only a gradebook has ids, marks and notes: the plain columns were released without them. */
export function gradesAsCsv(grades: readonly Grade[], isGradebook: boolean): string[] {
  const extra = <Cell>(cell: Cell) => (isGradebook ? [cell] : []);
  const rows = grades.map((grade) => [
    grade.name,
    ...extra(grade.id ?? ''),
    grade.passed,
    grade.runs.length,
    ...extra(grade.mark),
    ...grade.runs.map(({ status }) => status),
    commentWithEvidence(grade),
    ...extra(grade.notes.join(' ')),
  ]);
  const runs = grades[0].runs.map(runName);
  return asCsv([
    [
      'submission',
      ...extra('id'),
      'passed',
      'of',
      ...extra('mark'),
      ...runs,
      'diagnosis',
      ...extra('notes'),
    ],
    ...rows,
  ]);
}

function commentWithEvidence(grade: Grade): string {
  const exhibits = exhibitsOf(grade).flatMap(({ title, evidence }) => {
    // On one line, a compiler's pointer and the padding that lines games up mean nothing.
    const lines = evidence
      .map((line) => line.trim().replace(/^([^"]*:) +"/, '$1 "'))
      .filter((line) => line !== '^');
    return lines.length > 0 ? `[${title}: ${lines.join(' ')}]` : [];
  });
  return [comment(grade), ...exhibits].join(' ');
}

/** Gradescope's results.json. Without `output_format` it would show a student's text as HTML. */
export function gradeForGradescope(grade: Grade) {
  const { passed, runs, mark, points, notes } = grade;
  // Rounded as they add up, so that the tests are worth exactly the points.
  const worthOfFirst = (count: number) => Math.round((1e4 * points * count) / runs.length);
  return {
    score: mark,
    output: [`Passed ${passed} of ${runs.length}.`, comment(grade), ...notes]
      .filter(Boolean)
      .join(' '),
    output_format: 'text',
    tests: runs.map((run, at) => {
      const worth = (worthOfFirst(at + 1) - worthOfFirst(at)) / 1e4;
      return {
        name: runName(run),
        score: run.status === 'pass' ? worth : 0,
        max_score: worth,
        status: run.status === 'pass' ? 'passed' : 'failed',
        output: [
          ...outcome(run, grade),
          ...evidenceOf(run).map((line) => `| ${printable(line)}`),
        ].join('\n'),
        output_format: 'text',
      };
    }),
  };
}

/** The reason that a run failed, or else the verdict on its listing. */
function outcome(run: Run, { runs }: Grade): string[] {
  if (run.reason) return [run.reason];
  // A program that gets a larger listing right does not follow the wrong rules that fit this one.
  const isRefuted = runs.some(
    (other) =>
      other.method === run.method && other.status === 'pass' && cupsOf(other) > cupsOf(run),
  );
  return asText(
    verdictReport(isRefuted ? { ...run.verdict, diagnosis: undefined } : run.verdict, {
      isCommand: false,
    }),
  );
}
