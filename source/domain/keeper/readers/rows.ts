import { CsvError, type Info, parse } from 'csv-parse/sync';
import { tidy } from '../text.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A Markdown table's rule, or a border drawn in text. */
const BORDER = /^(?=.*(?:[-=_─━═]{3}|:-|-:))[-=_+:|\s\u2500-\u257f]*$/;

function hasContent({ cells }: Row): boolean {
  return cells.some((cell) => cell !== '');
}

function withoutDrawing(text: string): string[] {
  return text.split('\n').map((line) => (BORDER.test(line) ? '' : line.replace(/[│┃║]/g, '|')));
}

/** "**bear**" in Markdown is bear. */
function plainCell(cell: string): string {
  return tidy(tidy(cell).replace(/^(\*\*|`)(.+)\1$/, '$2'));
}

/** The rows that are not empty, for each separator that the text holds. */
export function* delimitedRows(text: string): Generator<Row[]> {
  const plain = withoutDrawing(text).join('\n');
  for (const delimiter of ['\t', ';', ',', '|']) {
    if (plain.includes(delimiter)) yield parseRows(plain, delimiter).filter(hasContent);
  }
}

function parseRows(text: string, delimiter: string): Row[] {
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
        cells: record.map(plainCell),
      }));
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
  }
  return [];
}

/** The rows of a table that was lined up by hand: first split at wide gaps, then at every gap. */
export function* typedRows(text: string): Generator<Row[]> {
  const lines = withoutDrawing(text);
  for (const gap of [/\s\s|[|\t]/, /[\s|]/]) {
    yield lines
      .map((line, index) => ({
        line: index + 1,
        cells: line
          .split(gap)
          .map((cell) => plainCell(cell).replace(/^"(.+)"$|(?<=.):$/, '$1'))
          .filter((cell) => cell !== ''),
      }))
      .filter(hasContent);
  }
}
