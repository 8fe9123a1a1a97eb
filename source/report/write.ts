import { asMarkdown } from './markdown.js';
import type { Report } from './model.js';
import { asSvg } from './svg.js';
import { asText } from './text.js';

const WRITERS = { text: asText, markdown: asMarkdown, svg: asSvg };

/** The formats that every report has. CSV and JSON have fixed fields, so each feature writes its own. */
export type ReportFormat = keyof typeof WRITERS;

export const writeReport = (report: Report, format: ReportFormat): string[] =>
  WRITERS[format](report);

/** Lines as the text of a file. */
export const joinLines = (lines: Iterable<string>): string =>
  Array.from(lines, (line) => `${line}\n`).join('');
