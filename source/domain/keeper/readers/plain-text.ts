import type { Draft } from '../draft.js';
import { nameKey } from '../text.js';
import { findGrid, type Grid, MOST_TITLE_ROWS } from './grid.js';
import type { Node } from './json.js';
import { isRecordHeading, readRecords } from './records.js';
import { delimitedRows, type Row, typedRows } from './rows.js';
import { type Line, readSentences } from './sentences.js';
import { readTable } from './table.js';
import { readTuples } from './tuples.js';

const COMMENT = /^\s*(#|\/\/)/;
const NO_RULES =
  'No rules were found. Give a table with the gestures across the top and down the side, and ' +
  'win, lose or tie in its cells; lines such as "bear beats ninja"; or JSON such as ' +
  '{ "gestures": ["bear", "ninja", "hunter"], "cycle": "next" }.';

/** Reads a file that is not JSON: a table, records under a heading, triples or sentences. */
export function readPlainText(text: string, draft: Draft): void {
  const [delimited, typed] = [[...delimitedRows(text)], [...typedRows(text)]];
  const lists = delimited.map((rows) => rows.filter(({ cells }) => !COMMENT.test(cells[0])));

  const grid = largest([
    ...delimited.map((rows) => findGrid(rows, false)),
    ...typed.map((rows) => findGrid(rows, true)),
  ]);
  const records = lists
    .map((rows) => recordsIn(rows, grid?.heading.line))
    .find((found) => found !== undefined);
  const triples = lists.map(triplesIn).find((found) => found !== undefined);

  if (records) readRecords(records, draft);
  else if (grid) readTable(grid, draft);
  else if (triples) readTuples(triples, draft);
  else if (!readSentences(linesOf(text), draft)) draft.problems.stop(1, NO_RULES);
}

function linesOf(text: string): Line[] {
  const lines = text.split('\n').map((line, index) => ({ line: index + 1, text: line }));
  return lines.filter((line) => line.text.trim() !== '' && !COMMENT.test(line.text));
}

function largest(grids: readonly (Grid | undefined)[]): Grid | undefined {
  return grids.reduce(
    (best, grid) => ((grid?.size ?? 0) > (best?.size ?? 0) ? grid : best),
    undefined,
  );
}

const filledCells = ({ cells }: Row) => cells.filter((cell) => cell !== '');

/** Rows under a heading such as "winner, verb, loser", as the objects that JSON would give. */
function recordsIn(rows: readonly Row[], beforeLine = Infinity): Node[] | undefined {
  const start = rows.slice(0, MOST_TITLE_ROWS).findIndex(({ cells }) => isRecordHeading(cells));
  if (start < 0 || rows[start].line >= beforeLine) return undefined;
  const heading = rows[start];
  const body = rows.slice(start + 1).filter(({ cells }) => cells.join() !== heading.cells.join());
  return body.map(({ line, cells }) => ({
    type: 'object',
    line,
    entries: cells.flatMap((value, column) => {
      // A list that was not quoted spills over from the last column.
      const name = heading.cells[Math.min(column, heading.cells.length - 1)];
      return value === ''
        ? []
        : [{ name, line: heading.line, value: { type: 'scalar' as const, line, value } }];
    }),
  }));
}

/** Rows such as "rock, crushes, scissors", after any title. */
function triplesIn(rows: readonly Row[]): Row[] | undefined {
  const filled = rows.map((row) => ({ line: row.line, cells: filledCells(row) }));
  const body = filled.slice(filled.findIndex(({ cells }) => cells.length > 1));
  const firsts = new Set(body.map(({ cells }) => nameKey(cells[0])));
  const triples = body.filter(
    ({ cells }) => cells.length === 3 && cells.slice(1).some((cell) => firsts.has(nameKey(cell))),
  );
  return triples.length > 0 && triples.length >= body.length / 2 ? body : undefined;
}
