// Finds a table of gestures against gestures: a heading whose names recur down a column.
import { nameKey } from '#domain/keeper/text.js';
import { withFullHeading } from './heading.js';
import type { Row } from './rows.js';
import {
  amountIn,
  isAmount,
  isCell,
  isResult,
  relationIn,
  resultIn,
  winnerNamed,
} from './vocabulary.js';

/** A row under a heading: its label, and its cells in the order of the heading's names. */
export interface LabelledRow extends Row {
  readonly name: string;
}

/** A table of gestures against gestures, cut out from its titles and captions. */
export interface Grid {
  readonly heading: Row;
  readonly corner: string;
  readonly rows: readonly LabelledRow[];
  /** Whether it was lined up with spaces, so that an empty cell cannot be detected. */
  readonly isTyped: boolean;
  /** How many gestures have both a row and a column. */
  readonly size: number;
  /** What was guessed about the names. */
  readonly note?: string;
}

/** Where the heading meets the column of labels, and the names that are in both. */
interface Corner {
  readonly row: number;
  readonly column: number;
  readonly names: readonly string[];
}

export const MOST_TITLE_ROWS = 50;

/** A whole number may well be a gesture, but "win", 0.5 or 6-4 seldom is. */
const isValue = (text: string) => isResult(text) || (isCell(text) && /\D/.test(text));

export function findGrid(
  rows: readonly Row[],
  isTyped: boolean,
  mayGuess = true,
): Grid | undefined {
  if (!mayGuess) return labelledGrid(rows, isTyped);
  const mended = withFullHeading(rows, isTyped);
  const guess = mended && labelledGrid(mended.rows, isTyped);
  return [
    labelledGrid(rows, isTyped),
    unlabelledGrid(rows, isTyped),
    guess && { ...guess, note: mended.note },
  ]
    .sort((a, b) => (b?.size ?? 0) - (a?.size ?? 0))
    .at(0);
}

/** A heading over nothing but cells. The rows then come in the order of the columns. */
function unlabelledGrid(all: readonly Row[], isTyped: boolean): Grid | undefined {
  const holds = (is: (cell: string) => boolean, at: number) => all.at(at)?.cells.every(is);
  const start = all.findIndex(
    ({ cells }, at) =>
      cells.length > 1 && (holds(isResult, at) || (holds(isAmount, at) && holds(isAmount, at + 1))),
  );
  if (start < 1) return undefined;
  const heading = all[start - 1];
  if (heading.cells.length !== all[start].cells.length) return undefined;
  if (heading.cells.some((cell) => cell === '' || isCell(cell))) return undefined;
  const rows = all.slice(start).map((row, index) => ({ ...row, name: heading.cells[index] ?? '' }));
  const note = 'The rows have no names, so they are taken to follow the order of the columns.';
  return { heading, corner: '', rows, isTyped, size: heading.cells.length, note };
}

export function labelledGrid(rows: readonly Row[], isTyped: boolean): Grid | undefined {
  const corner = findCorner(rows);
  if (corner.names.length < 2) return undefined;
  const grid = cutOut(rows, corner, isTyped);

  // In rows of bare results, such as "0,1,-1", the results recur as names would. A table whose
  // gestures are really called W, L and T differs in being square, with no result before its heading.
  const columns = grid.heading.cells.filter((cell) => cell !== '').length;
  const before = [
    ...rows.slice(0, corner.row).flatMap(({ cells }) => cells),
    ...rows[corner.row].cells.slice(0, corner.column),
    grid.corner,
  ];
  const isSquare = grid.size === columns && !before.some(isResult);
  const hasEmptyCorner = rows[corner.row].cells[corner.column] === '';
  const hasLabel = rows[corner.row].cells.slice(0, corner.column).some(Boolean);
  const isNoName = hasLabel ? isCell : hasEmptyCorner ? isResult : isValue;
  if (corner.names.every(isNoName) && !isSquare) return undefined;
  // Nor is a row of numbers a heading, if it has a name of its own and a heading above it.
  const isUnderHeading = corner.row > 0 && rows[corner.row - 1].cells.filter(Boolean).length > 2;
  if (hasLabel && isUnderHeading && corner.names.every(isCell)) return undefined;
  return hasEmptyCorner || holdsOutcomes(grid) ? grid : undefined;
}

/** The heading is the row that shares the most names with a column below it. */
function findCorner(rows: readonly Row[]): Corner {
  const columns: Map<string, number>[] = [];
  rows.forEach(({ cells }, row) => {
    cells.forEach((cell, column) => (columns[column] ??= new Map()).set(cell, row));
  });
  const lastRows = columns.map((last) =>
    [...last].map(([cell, row]) => ({ key: nameKey(cell), row })),
  );

  let best: Corner = { row: 0, column: 0, names: [] };
  let bestScore = 0;
  rows.slice(0, MOST_TITLE_ROWS).forEach(({ cells }, row) => {
    const heading = new Set([...new Set(cells)].map(nameKey));
    heading.delete('');
    lastRows.forEach((labels, column) => {
      const below = labels.filter((label) => label.row > row && heading.has(label.key));
      const names = [...new Set(below.map(({ key }) => key))];
      const score = names.length - names.filter(isValue).length / 2;
      // On a tie the later row wins, because a title may list the gestures too.
      if (score > bestScore || (score === bestScore && row > best.row)) {
        [best, bestScore] = [{ row, column, names }, score];
      }
    });
  });
  return best;
}

function cutOut(all: readonly Row[], { row, column, names }: Corner, isTyped: boolean): Grid {
  const isName = (cell = '') => names.includes(nameKey(cell));
  const { line, cells: written } = all[row];
  const body = all.slice(row + 1).filter(({ cells }) => cells.join() !== written.join());

  // The heading may lack a corner cell, and a typed one may have a corner of several words.
  const width = body.find(({ cells }) => isName(cells[column]))?.cells.length ?? 0;
  const lacksCorner = isName(written[column]) && written.lastIndexOf(written[column]) === column;
  const typedStart = Math.min(written.findIndex(isName), written.length - (width - column - 1));
  const shift = isTyped ? Math.max(0, typedStart) - (column + 1) : -Number(lacksCorner);
  const headingAt = (at: number) => written[at + shift] ?? '';

  // To the left of the labels are captions, unless the columns were shuffled.
  const left = written.flatMap((_, at) =>
    at < column && !isTyped && isName(headingAt(at)) ? [at] : [],
  );
  const cut = (cells: readonly string[], start: number) => [
    ...left.map((at) => cells[at] ?? ''),
    ...cells.slice(start),
  ];
  return {
    heading: { line, cells: cut(written, column + 1 + shift) },
    corner: isTyped ? written.slice(0, column + 1 + shift).join(' ') : headingAt(column),
    rows: body.map(({ line, cells }) => ({
      line,
      name: cells[column] ?? '',
      cells: cut(cells, column + 1),
    })),
    isTyped,
    size: names.length,
  };
}

/** Tells a table from sentences or records, in which names also recur. */
function holdsOutcomes({ heading, rows, isTyped }: Grid): boolean {
  const columns = heading.cells.map(nameKey);
  const labels = new Set(rows.map(({ name }) => nameKey(name)));
  const isLabel = (cell: string) => labels.has(nameKey(cell));
  const own = rows.filter(({ name }) => columns.includes(nameKey(name)));
  const [, verb = '', other = ''] = heading.cells;
  const areSentences =
    (isTyped && relationIn(verb) !== undefined && !isLabel(verb) && isLabel(other)) ||
    own.every(({ cells }) => cells.length === 2 && !isLabel(cells[0]) && isLabel(cells[1]));
  if (areSentences || heading.cells.filter(isLabel).length < 2) return false;

  const tiesWithItself = own.every(
    ({ name, cells }) => resultIn(cells[columns.indexOf(nameKey(name))] ?? '') === 0,
  );
  const isSquare =
    own.length > 2 &&
    own.length === labels.size - Number(labels.has('')) &&
    own.every(({ cells }) => cells.length === columns.length) &&
    columns.filter(Boolean).length === own.length;
  if (tiesWithItself || (isSquare && !isTyped)) return true;

  // Cells give results or name winners. A mix of the two is "beats scissors".
  let [results, winners] = [0, 0];
  for (const { name, cells } of own) {
    cells.forEach((cell, column) => {
      const result = amountIn(cell) ?? resultIn(cell);
      const isWinner = winnerNamed(cell, name, heading.cells[column] ?? '') !== undefined;
      if (cell === '' || (cell.length === 1 && result === undefined && !isWinner)) return;
      results += result === undefined ? -1 : 1;
      winners += isWinner || result === 0 ? 1 : -1;
    });
  }
  return Math.max(results, winners) > 0;
}
