import { listed, quoted } from '../words.js';
import type { Problems } from '../keeper/problems.js';
import { nameKey } from '../keeper/text.js';
import { findGrid, type Grid, labelledGrid, MOST_TITLE_ROWS } from './grid.js';
import { isRecordHeading } from './records.js';
import { type Line, linesOf, type Row, SPLITTERS } from './rows.js';
import { resultIn } from './vocabulary.js';

const SAMPLE = { lines: 4 * MOST_TITLE_ROWS, characters: 200_000 };

export const COMMENT = /^\s*(#|\/\/)/;

/** Every separator is tried on the first lines, and only the one that fits on the whole file. */
export function trialsOn(text: string) {
  const start = text.slice(0, SAMPLE.characters);
  const sample = start.split('\n', linesOf(start).at(SAMPLE.lines)?.line).join('\n');
  return SPLITTERS.map((splitter) => {
    const rows = splitter.split(sample);
    return { splitter, rows, grid: findGrid(rows, splitter.isTyped) };
  });
}

export function recordHeadingIn(rows: readonly Row[]): Row | undefined {
  return rows
    .slice(0, MOST_TITLE_ROWS)
    .find(({ cells }) => !COMMENT.test(cells[0]) && isRecordHeading(cells));
}

/** The lines of a table: its heading, and the first row of each gesture. */
export function linesOfGrid({ heading, rows }: Grid): number[] {
  const names = new Set(heading.cells.filter((cell) => cell !== '').map(nameKey));
  const own = rows.filter(({ name }) => names.delete(nameKey(name)));
  return [heading.line, ...own.map(({ line }) => line)];
}

export function refuseSecondTable(grid: Grid, lines: readonly Line[], problems: Problems): void {
  const own = linesOfGrid(grid);
  const [start, end] = [own[0], own[own.length - 1]];
  const other =
    headingAmong(lines.filter(({ line }) => line < start)) ??
    headingAmong(lines.filter(({ line }) => line > end));
  if (other === undefined) return;
  const [first, second] = [Math.min(start, other), Math.max(start, other)];
  problems.stop(
    second,
    `There are two tables, on line ${first} and line ${second}, but a file holds one game. Keep one, or give each its own file.`,
  );
}

/** The line on which a table starts, if these lines hold one. */
function headingAmong(lines: readonly Line[]): number | undefined {
  for (const { splitter, rows } of trialsOn(lines.map(({ text }) => text).join('\n'))) {
    const heading =
      labelledGrid(rows, splitter.isTyped)?.heading ??
      (splitter.isTyped ? undefined : recordHeadingIn(rows.slice(0, -1)));
    if (heading) return lines[heading.line - 1].line;
  }
  return undefined;
}

/** Rows of results that made no table, because the heading calls the gestures something else. */
export function refuseUnmatchedHeading(rows: readonly Row[], problems: Problems): void {
  const isResult = (cell: string) => resultIn(cell) !== undefined;
  const body = rows.filter(
    ({ cells: [name, ...cells] }) =>
      name !== '' && !isResult(name) && cells.length > 1 && cells.every(isResult),
  );
  const heading = rows.findLast(({ line }) => line < body[0]?.line);
  if (!heading || body.length < 2 || heading.cells.length < body.length) return;
  const some = (names: readonly string[]) => listed(names.slice(0, 3).map(quoted));
  const [top, side] = [heading.cells.slice(-body.length), body.map(({ cells }) => cells[0])];
  problems.stop(
    heading.line,
    `The columns are called ${some(top)}, but the rows ${some(side)}. Use the same names for both.`,
  );
}
