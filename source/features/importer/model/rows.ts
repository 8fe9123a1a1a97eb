// A text as lines, and as rows of cells by each of the separators that people use.
import { CsvError, parse, type Info } from 'csv-parse/sync';
import { tidy } from '#domain/keeper/text.js';
import { FORMULA } from '#domain/words.js';
import { isResult } from './vocabulary.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Line {
  readonly line: number;
  readonly text: string;
}

/** A longer text is not searched for rules among its prose: it must consist of rules. */
export const LONGEST_PROSE = 200_000;

export const COMMENT = /^\s*(#|\/\/)/;

/** Ways to split a text, the most reliable first. A typed table is aligned with spaces. */
export const SPLITTERS = [
  ...['\t', ';', ',', '|'].map((delimiter) => ({
    isTyped: false,
    split: (text: string) => delimitedRows(text, delimiter, plainCell).filter(hasContent),
  })),
  ...[/\s\s|[|\t]/, /[\s|]/].map((gap) => ({
    isTyped: true,
    split: (text: string) => typedRows(text, gap),
  })),
];

/** The lines that hold more than separators. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split('\n').forEach((line, index) => {
    if (/[^\s,;|]/.test(line)) lines.push({ line: index + 1, text: line });
  });
  return lines;
}

const hasContent = ({ cells }: Row) => cells.some(Boolean);

/** Blanks Markdown's rule, borders and rows of nothing but separators, keeping the line numbers. */
export function withoutDrawing(text: string): string {
  const isDrawing = (line: string) =>
    /^[\s,;|]*$/.test(line) ||
    (/^[-=_+:|\s\u2500-\u257f]*$/.test(line) && /[-=_─━═]{3}|:-|-:|\| ?-- ?\||^\|-\|-/.test(line));
  return text
    .split('\n')
    .map((line) => (isDrawing(line) ? '' : line.replace(/[│┃║]/g, '|')))
    .join('\n');
}

/** "**bear**" in Markdown is bear. */
function plainCell(cell: string): string {
  return tidy(tidy(cell).replace(/^(\*{2,3}|`)(.+)\1$/, '$2'));
}

/** An apostrophe that keeps a spreadsheet from running a cell is not part of it. */
const unguarded = (cell: string) => (FORMULA.test(cell) ? cell.replace(/^'/, '') : cell);

export function delimitedRows(text: string, delimiter: string, clean = tidy): Row[] {
  if (!text.includes(delimiter)) return [];
  const options = {
    delimiter,
    record_delimiter: '\n',
    info: true,
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
  };
  // Quoting is tried with stray spaces, then without, and last not at all.
  for (const quoting of [{ trim: true }, {}, { quote: false }]) {
    try {
      const records = parse(text, { ...options, ...quoting }) as unknown as {
        record: string[];
        info: Info;
      }[];
      return records.map(({ record, info }) => ({
        line: info.lines,
        cells: record.map((cell) => unguarded(clean(cell))),
      }));
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
  }
  return [];
}

function typedRows(text: string, gap: RegExp): Row[] {
  const rows = linesOf(text).map((row) => ({ line: row.line, cells: typedCells(row.text, gap) }));
  return withoutCaptions(rows.filter(hasContent));
}

function typedCells(line: string, gap: RegExp): string[] {
  const cells = line.split(gap).filter((cell) => cell !== '');
  return cells
    .map((cell) => plainCell(cell).replace(/^"(.+)"$|(?<=.):$/, '$1'))
    .filter((cell) => cell !== '');
}

/** A caption such as "Computer" makes one row longer than the rest. */
function withoutCaptions(rows: readonly Row[]): Row[] {
  const lengths = rows
    .filter(({ cells }) => isResult(cells.at(-1)))
    .map(({ cells }) => cells.length);
  const usual = lengths.sort((a, b) => a - b)[(lengths.length - 1) >> 1];
  return rows.map(({ line, cells }) => {
    const hasCaption = cells.length === usual + 1 && isResult(cells.at(-1)) && !isResult(cells[1]);
    return { line, cells: hasCaption ? cells.slice(1) : cells };
  });
}
