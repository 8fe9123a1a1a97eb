// A table of gestures against gestures: which columns and rows count, and which side wins.
import { repeatsIn } from '#domain/keeper/problems.js';
import { nameKey } from '#domain/keeper/text.js';
import { treeOf } from '#domain/keeper/tree.js';
import { LIMITS } from '#domain/limits.js';
import { sum } from '#domain/sum.js';
import { likelyMeant, quoted } from '#domain/words.js';
import { readCells, type Sides } from './cells.js';
import type { Grid, LabelledRow } from './grid.js';
import { MOST_NAMES, type ImportDraft } from './import-draft.js';
import { COMMENT, type Line, type Row } from './rows.js';
import {
  amountIn,
  isAmount,
  isCell,
  isResult,
  isTotal,
  numberIn,
  relationIn,
  resultIn,
  sideNamed,
} from './vocabulary.js';

const REMARK = /^(notes?|comments?|remarks?|description|score|wins|losses)$/;
const isAside = (name: string) => isTotal(name) || REMARK.test(name);

/** Reads a table of gestures against gestures. The heading gives their order. */
export function readTable(grid: Grid, draft: ImportDraft, lines: readonly Line[] = []): void {
  const { heading } = grid;
  const columns = gestureColumns(grid);
  const names = columns.map((column) => heading.cells[column]);
  for (const name of names) draft.declare({ name, line: heading.line });
  draft.isClosed = true;
  if (!grid.isTyped && !grid.note && grid.size > 2) draft.shape = 'certain';
  if (grid.note) draft.notes.push(grid.note);
  const sides = sidesOf(grid, lines);
  if (draft.options.multipliers && !sides.columnWins && OTHER_SIDE.test(grid.corner.split(' ')[0]))
    draft.notes.push(
      `If ${quoted(grid.corner)} is about the rows, they take the damage: use --reverse.`,
    );

  const rows = grid.rows.filter((row) => draft.knows(row.name) || !isExtraRow(row, names.length));
  if (rows.length > MOST_NAMES) draft.stopAtGestureLimit(rows[LIMITS.gestures].line);
  checkRows(rows, names, heading.line, draft);
  noteTheRest(grid, columns, new Set(rows), draft);
  const lacksDiagonal =
    grid.isTyped && rows.every(({ cells }) => cells.length === heading.cells.length - 1);
  const whole = lacksDiagonal ? rows.map((row) => withDiagonal(row, grid)) : rows;
  const cut = whole.map((row) => ({ ...row, cells: cellsIn(columns, row, grid) }));
  readCells(names, cut, draft, sides);
}

/** A row or column that was passed over may be a gesture, and a column of remarks may hold rules. */
function noteTheRest(
  { heading, rows }: Grid,
  columns: number[],
  kept: Set<Row>,
  draft: ImportDraft,
): void {
  for (const name of heading.cells.filter((_, at) => !columns.includes(at)))
    if (name && !isAside(nameKey(name))) draft.leftOut.push({ name, line: heading.line });
  for (const row of rows) {
    const { name: owner, line, cells } = row;
    const mayBeGesture = /^[\p{L}\p{N}]\S*( \S+)?$/u.test(owner) || cells.some(isCell);
    if (!kept.has(row) && owner && mayBeGesture && !isTotal(owner) && !COMMENT.test(owner))
      draft.leftOut.push({ name: owner, line });
    for (const [at, text] of cells.entries())
      if (text && !isCell(text) && !columns.includes(at))
        draft.skipped.push({ name: heading.cells[at] ?? '', line, value: treeOf(text), owner });
  }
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
  // A total with both a row and a column could be a gesture, unless it is each row's sum or mean.
  const addsUp = (column: number) =>
    rows.every(({ name, cells }) => {
      const sumOf = (read: typeof amountIn) =>
        sum(cells.slice(0, column).map((it) => read(it) ?? 0));
      const total = amountIn(cells[column] ?? '') ?? NaN;
      const isNear = (value: number) => Math.abs(total - value) <= Math.abs(value) / 50 + 1e-9;
      // A spreadsheet's sum skips cells that it takes for text, such as 6-4.
      const [ofAll, ofNumbers] = [amountIn, numberIn].map(sumOf);
      const fits = [ofAll, ofNumbers, ofAll / column, ofAll / (column - 1)].some(isNear);
      return fits || isTotal(name) || cells.every((cell) => cell === '');
    });
  // Nobody averages wins and losses.
  const isGesture = (name: string, column: number) =>
    /^(av|mean|overall)/.test(name) && rows.every(({ cells }) => isResult(cells[column]));
  const holdsWords = (column: number) =>
    rows.every(({ cells }) => cells.some(isAmount) && !isCell(cells[column] ?? '')) &&
    rows.some(({ cells }) => /\p{L}/u.test(cells[column] ?? ''));
  return heading.cells.flatMap((cell, column) => {
    const name = nameKey(cell);
    const isLeftOut = labels.has(name)
      ? isTotal(name) && column > 1 && addsUp(column) && !isGesture(name, column)
      : isAside(name) || holdsWords(column);
    return name === '' || isLeftOut ? [] : [column];
  });
}

/** A comment, a total or a footnote. */
function isExtraRow({ name, cells }: LabelledRow, size: number): boolean {
  return (
    COMMENT.test(name) ||
    isTotal(name) ||
    (cells.filter((cell) => cell.length > 1).length < size &&
      cells.every((cell) => resultIn(cell) === undefined))
  );
}

function checkRows(
  rows: readonly LabelledRow[],
  names: readonly string[],
  line: number,
  draft: ImportDraft,
): void {
  for (const [{ name, line }, first] of repeatsIn(rows))
    draft.problems.add(
      line,
      `The row ${quoted(name)} is given twice, first on line ${first.line}. Keep one.`,
    );
  const labels = new Set(rows.map(({ name }) => nameKey(name)));
  const unknownNames = rows.map(({ name }) => name).filter((name) => !draft.knows(name));
  for (const name of names) {
    if (labels.has(nameKey(name)) || likelyMeant(name, unknownNames)) continue;
    draft.problems.add(
      line,
      `The column ${quoted(name)} has no row. Add its row, or remove the column.`,
    );
  }
}

const label = (sides: string) =>
  new RegExp(`^\\W*(the )?(${sides})(['’]s)?( (move|throw|choice|hand|gesture))?s?\\W*$`, 'i');
/** Labels for the side whose results the cells give, and for its opponent. */
const OWN_SIDE = label('winner|winning|victor|attacker|attacking|you|your|me|my|p(layer)? ?1');
const OTHER_SIDE = label('loser|losing|defender|defending|opponent|enemy|them|their|p(layer)? ?2');
const FOR_COLUMN =
  /\b(result|payoff|outcome|score)s? (\w+ )?(for|to|of) (the )?(column|player ?2|second player|top player|\w+ (along|across|at|on) (the )?top)|\bcolumn( player)?['’]s (point of view|perspective|result|payoff)|^\W*(the |each )?row (loses to|is beaten by) (the )?column\W*$/i;

/** A table is a valid game either way round, so only its labels and captions can tell. */
function sidesOf({ corner, heading, rows }: Grid, lines: readonly Line[]): Sides {
  const halves = corner.split(/[\\/]| vs\.? /i);
  const [side, top = ''] = /→.*↓/.test(corner) ? halves.toReversed() : halves;
  const above = lines.findLast(({ line }) => line < heading.line);
  const names = new Map(rows.map(({ line, name }) => [line, name]));
  const isSwapped = ({ line, text }: Line) =>
    line === above?.line
      ? /^[\s,;|]/.test(text) && OWN_SIDE.test(text)
      : OTHER_SIDE.test(text.slice(0, Math.max(0, text.indexOf(names.get(line) ?? ''))));
  // A legend that names both sides does not count, such as "+1: the row wins; -1: the column wins".
  const saysColumnWins = ({ text }: Line) =>
    FOR_COLUMN.test(text) ||
    (/\bcolumns? (wins?|beats?|defeats?)\b/i.test(text) &&
      !/\brows? (win|beat|defeat)|[-−]1|\blos[es]/i.test(text));
  return {
    columnWins:
      relationIn(corner) === -1 ||
      /^los(er|ing)\b/i.test(side) ||
      (top !== '' && (OTHER_SIDE.test(side) || OWN_SIDE.test(top))) ||
      lines.some((line) => saysColumnWins(line) || isSwapped(line)),
    userOnTop: sideNamed(top) === 1 || sideNamed(side) === -1,
    cellsNameLoser: lines.some(({ text }) =>
      /\b(table|cells?|entry|entries) \w+ (the loser|who loses)/i.test(text),
    ),
  };
}
