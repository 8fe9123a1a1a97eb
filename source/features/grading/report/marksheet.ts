// The two assignments' results in one shape, for the commands and screens that show and save either.
import { jsonText } from '#domain/words.js';
import type { Report } from '#report/model.js';
import { asText } from '#report/text.js';
import { faultsIn } from '#features/pong/report/index.js';
import { passesAll, type Grade } from '../model/grade.js';
import type { Author } from '../model/submission.js';
import type { TableResults } from '../model/tables/verify.js';
import { runName } from './failures.js';
import { gradesAsCsv, gradesAsJson } from './gradebook.js';
import { classSummary, feedbackPage, gradesReport, resultOf } from './grades.js';
import {
  classTablesAsJson,
  classTablesReport,
  hasRightTables,
  rightOf,
  tablesAsCsv,
  tablesPage,
  tablesResultOf,
  tablesSummary,
} from './tables.js';

export const SHEET_FORMATS = ['csv', 'text', 'json'] as const;

export type SheetFormat = (typeof SHEET_FORMATS)[number];

export interface Marksheet<Result extends Author> {
  readonly passes: (result: Result) => boolean;
  /** "7/12" */
  readonly score: (result: Result) => string;
  readonly comment: (result: Result) => string;
  readonly page: (result: Result) => Report;
  /** Wrong games, to browse and replay. */
  readonly faults?: (result: Result) => ReturnType<typeof faultsIn> | undefined;
  readonly summary: (results: readonly Result[]) => string;
  readonly lines: (results: readonly Result[], format: SheetFormat) => string[];
}

export const gradeSheet = (isGradebook = true): Marksheet<Grade> => ({
  passes: passesAll,
  score: ({ mark, points }) => `${mark}/${points}`,
  comment: resultOf,
  page: feedbackPage,
  faults({ runs }) {
    const run = runs.find(({ status, verdict }) => status === 'fail' && !verdict.complete);
    return run && faultsIn(run.verdict, ` of ${runName(run)}`);
  },
  summary: classSummary,
  lines(grades, format) {
    if (format === 'json') return [jsonText(gradesAsJson(grades), 2)];
    return format === 'csv' ? gradesAsCsv(grades, isGradebook) : asText(gradesReport(grades));
  },
});

export function tableLines(
  report: Report,
  entries: Parameters<typeof tablesAsCsv>[0],
  format: SheetFormat,
): string[] {
  if (format === 'text') return asText(report);
  return format === 'csv' ? tablesAsCsv(entries) : [jsonText(entries, 2)];
}

export const TABLE_SHEET: Marksheet<TableResults> = {
  passes: hasRightTables,
  score: rightOf,
  comment: tablesResultOf,
  page: tablesPage,
  summary: tablesSummary,
  lines: (results, format) =>
    tableLines(classTablesReport(results), classTablesAsJson(results), format),
};
