// A class's grades for the teacher, and a page for each student.
import { counted } from '#domain/words.js';
import { heading, list, note, table, verbatim, type Block, type Report } from '#report/model.js';
import { alternativesAsJson, problemCounts, sentences } from '#features/pong/report/index.js';
import { passesAll, type Grade } from '../model/grade.js';
import { comment, cupsText, exhibitsOf, type Exhibit } from './failures.js';
import { hasIds, nameAndId, notesOn } from './students.js';

const MOST_ALTERNATIVES = 5;
const STATUSES = { pass: 'pass', fail: 'FAIL', crash: 'CRASH', timeout: 'TIMEOUT', build: 'BUILD' };

export const resultOf = (grade: Grade) => comment(grade) || 'Passes.';

export const classSummary = (grades: readonly Grade[]) =>
  `${grades.filter(passesAll).length} of ${counted(grades.length, 'submission')} passed every run.`;

/** A row for each submission, and then the evidence against each that failed. */
export function gradesReport(grades: readonly Grade[]): Report {
  const isScaled = grades.some(({ points, runs }) => points !== runs.length);
  const columns: (false | readonly [string, (grade: Grade) => string])[] = [
    ['Submission', ({ name }) => name],
    hasIds(grades) && ['Id', ({ id = '' }) => id],
    ['Passed', ({ passed, runs }) => `${passed}/${runs.length}`],
    isScaled && ['Mark', ({ mark }) => String(mark)],
    ['Result', resultOf],
  ];
  const shown = columns.filter((column) => column !== false);
  const headings = shown.map(([name]) => name);
  const align = headings.map((name) => (name === 'Passed' || name === 'Mark' ? 'right' : 'left'));
  return {
    sections: [
      table([headings, ...grades.map((grade) => shown.map(([, cell]) => cell(grade)))], { align }),
      ...grades.flatMap((grade) => exhibitSections(grade, `${grade.name}, `)),
      notesOn(grades),
      classSummary(grades),
    ],
  };
}

/** It names nobody else, so it can be sent as it is. */
export function feedbackPage(grade: Grade): Report {
  const { parts, passed, runs, mark, points } = grade;
  const grid = [
    ['Cups', ...parts[0].runs.map(({ verdict }) => String(verdict.catalogue.cups))],
    ...parts.map((part) => [
      part.method ?? 'Result',
      ...part.runs.map(({ status }) => STATUSES[status]),
    ]),
  ];
  const alternatives = [
    ...new Set(parts.flatMap(({ diagnosis }) => alternativesAsJson(diagnosis).map(sentences))),
  ];
  const marks = points === runs.length ? '' : `, for a mark of ${mark} out of ${points}`;
  return {
    title: nameAndId(grade),
    subtitle: `${runs[0].verdict.catalogue.rules.name}: passed ${passed} of ${counted(runs.length, 'run')}${marks}.`,
    headingLevel: 1,
    sections: [
      comment(grade) || `Every game is right for ${cupsText(parts[0].runs)}.`,
      table(grid),
      alternatives.length > 0 && [
        'Each of these would make exactly these games:',
        list(alternatives.slice(0, MOST_ALTERNATIVES)),
      ],
      ...exhibitSections(grade),
      grade.notes.map(note),
    ],
  };
}

/** One without evidence would only repeat the comment. */
function exhibitSections(grade: Grade, prefix = ''): (Block | false)[][] {
  const outcome = ({ run }: Exhibit) =>
    run.reason ?? `The games are wrong: ${problemCounts(run.verdict)}.`;
  return exhibitsOf(grade)
    .filter(({ evidence }) => evidence.length > 0)
    .map((exhibit) => [
      heading(prefix + exhibit.title),
      prefix ? list([outcome(exhibit)]) : outcome(exhibit),
      verbatim(exhibit.evidence),
    ]);
}
