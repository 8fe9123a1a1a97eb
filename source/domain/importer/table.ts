import { likelyMeant, quoted } from '../words.js';
import type { Draft } from './open-draft.js';
import { nameKey } from '../keeper/text.js';
import { readCells } from './cells.js';
import { checkCorner } from './direction.js';
import type { Grid, LabelledRow } from './grid.js';
import { numberIn, resultIn } from './vocabulary.js';

const TOTAL = /^(tot|totals?|grand total|sum):?$/;
const REMARK = /^(notes?|comments?|remarks?|description|score|wins|losses)$/;

/** Reads a table of gestures against gestures. The heading gives their order, and the row wins. */
export function readTable(grid: Grid, draft: Draft): void {
  const { heading } = grid;
  checkCorner(grid, draft.problems);
  const columns = gestureColumns(grid);
  const names = columns.map((column) => heading.cells[column]);
  for (const name of names) draft.declare({ name, line: heading.line });
  draft.isClosed = true;

  const rows = grid.rows.filter((row) => draft.knows(row.name) || !isAside(row, names.length));
  checkRows(rows, names, heading.line, draft);
  const lacksDiagonal =
    grid.isTyped && rows.every(({ cells }) => cells.length === heading.cells.length - 1);
  const whole = lacksDiagonal ? rows.map((row) => withDiagonal(row, grid)) : rows;
  readCells(
    names,
    whole.map((row) => ({ ...row, cells: cellsIn(columns, row, grid) })),
    draft,
  );
}

function withDiagonal(row: LabelledRow, { heading }: Grid): LabelledRow {
  const own = heading.cells.findIndex((name) => nameKey(name) === nameKey(row.name));
  return { ...row, cells: row.cells.toSpliced(own, 0, '') };
}

/** A row that does not fit the heading stays too short or too long, and is reported for that. */
function cellsIn(columns: readonly number[], { cells }: LabelledRow, { heading, isTyped }: Grid) {
  if (isTyped && cells.length < heading.cells.length) return cells;
  const strays = cells.filter((cell, at) => !heading.cells[at] && resultIn(cell) !== undefined);
  return [...columns.map((column) => cells[column] ?? ''), ...strays];
}

/** Leaves out empty columns, remarks and totals. */
function gestureColumns({ heading, rows }: Grid): number[] {
  const labels = new Set(rows.map(({ name }) => nameKey(name)));
  const sumOf = (cells: readonly string[]) =>
    cells.reduce((sum, cell) => sum + (numberIn(cell) ?? 0), 0);
  // A total with both a row and a column could be a gesture, unless it adds up.
  const addsUp = (column: number) =>
    rows.every(
      ({ name, cells }) =>
        TOTAL.test(nameKey(name)) ||
        cells.every((cell) => cell === '') ||
        numberIn(cells[column] ?? '') === sumOf(cells.slice(0, column)),
    );
  return heading.cells.flatMap((cell, column) => {
    const name = nameKey(cell);
    const isLeftOut = labels.has(name)
      ? TOTAL.test(name) && column > 1 && addsUp(column)
      : TOTAL.test(name) || REMARK.test(name);
    return name === '' || isLeftOut ? [] : [column];
  });
}

/** A comment, a total or a footnote. */
function isAside({ name, cells }: LabelledRow, size: number): boolean {
  return (
    /^(#|\/\/)/.test(name) ||
    TOTAL.test(nameKey(name)) ||
    (cells.filter((cell) => cell.length > 1).length < size &&
      cells.every((cell) => resultIn(cell) === undefined))
  );
}

function checkRows(
  rows: readonly LabelledRow[],
  names: readonly string[],
  line: number,
  draft: Draft,
): void {
  const lines = new Map<string, number>();
  for (const row of rows) {
    const first = lines.get(nameKey(row.name));
    if (first === undefined) lines.set(nameKey(row.name), row.line);
    else
      draft.problems.add(
        row.line,
        `The row ${quoted(row.name)} is given twice, first on line ${first}. Keep one.`,
      );
  }
  const strangers = rows.map(({ name }) => name).filter((name) => !draft.knows(name));
  for (const name of names) {
    if (lines.has(nameKey(name)) || likelyMeant(name, strangers)) continue;
    draft.problems.add(
      line,
      `The column ${quoted(name)} has no row. Add its row, or remove the column.`,
    );
  }
}
