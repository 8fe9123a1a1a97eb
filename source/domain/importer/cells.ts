import type { Outcome } from '../gestures/game.js';
import { counted, quoted } from '../words.js';
import { opposite } from '../keeper/check-draft.js';
import type { Reading } from './reading.js';
import { nameKey } from '../keeper/text.js';
import type { LabelledRow } from './grid.js';
import { numberIn, relationIn, resultIn, winnerNamed } from './vocabulary.js';

/** What a table's labels suggest, against the usual way. */
export interface Sides {
  readonly columnWins?: boolean;
  readonly cellsNameLoser?: boolean;
}

interface Cell {
  readonly text: string;
  readonly row: LabelledRow;
  readonly column: string;
}

const DASH = /^[-\u2010-\u2015\u2212]$/;
const CROSSED_OUT = /^([-\u2010-\u2015\u2212x×/\\.*·]+|n\/?a)$/i;
const WINS_ONLY =
  'This table has 1 and 0 but no -1, and 0 means a tie. Write -1 where the row loses.';

/** Reads the cells of a table or matrix. An empty cell says nothing, and leaves it to its mirror. */
export function readCells(
  names: readonly string[],
  rows: readonly LabelledRow[],
  reading: Reading,
  sides: Sides = {},
): void {
  const claim = ({ row, column }: Omit<Cell, 'text'>, outcome?: Outcome, assumed?: string) =>
    reading.claim(
      { subject: row, other: { name: column, line: row.line }, outcome, inTable: true },
      assumed,
    );

  const cells = rows.flatMap((row) => {
    if (row.cells.length === names.length)
      return row.cells.map((text, index) => ({ text, row, column: names[index] }));
    const amount = row.cells.length > names.length ? 'many' : 'few';
    reading.problems.add(
      row.line,
      `The row ${quoted(row.name)} has too ${amount} cells. Give it one for each of the ${names.length} gestures.`,
    );
    for (const column of names) claim({ row, column });
    return [];
  });

  const { outcomeOf, namesWinner } = chooseNotation(cells);
  const filled = cells.filter((cell) => !isEmpty(cell, outcomeOf));
  const unreadable = filled.filter((cell) => outcomeOf(cell) === undefined);
  reportUnreadable(unreadable, reading);
  // Beside 2 and 0.5, a 1 is no win: the whole table is on another scale.
  const isOtherScale =
    unreadable.filter(({ text }) => numberIn(text) !== undefined).length >= names.length;
  const isBinary = unreadable.length === 0 && marksWinsOnly(filled, outcomeOf);
  if (isBinary) reading.problems.add(rows[0].line, WINS_ONLY);

  const isTurned = namesWinner ? sides.cellsNameLoser : sides.columnWins;
  const [usual, turned] = namesWinner
    ? [undefined, 'each cell names the loser']
    : ['the row wins', 'the column wins'];
  for (const cell of filled) {
    const outcome = isOtherScale || isBinary ? undefined : outcomeOf(cell);
    claim(cell, outcome && isTurned ? opposite(outcome) : outcome, isTurned ? turned : usual);
  }
  for (const row of rows) claim({ row, column: row.name });
}

type Notation = (cell: Cell) => Outcome | undefined;

/** Cells give results, or else they name the winner. Whichever reads more of them is meant. */
function chooseNotation(cells: readonly Cell[]) {
  const results = new Map<string, Outcome | undefined>();
  const texts = new Set(cells.map(({ text }) => text));
  for (const text of texts) {
    results.set(
      text,
      texts.has('+') && DASH.test(text) ? -1 : (resultIn(text) ?? relationIn(text)),
    );
  }
  const byResult: Notation = ({ text }) => results.get(text);
  const byWinner: Notation = ({ text, row, column }) =>
    winnerNamed(text, row.name, column) ?? (results.get(text) === 0 ? 0 : undefined);
  const misses = (notation: Notation) =>
    cells.filter((cell) => cell.text !== '' && notation(cell) === undefined).length;
  const missed = misses(byResult);
  const namesWinner = missed > 0 && misses(byWinner) < missed;
  return { outcomeOf: namesWinner ? byWinner : byResult, namesWinner };
}

/** Whether no cell is a loss, and a 0 faces a win. */
function marksWinsOnly(cells: readonly Cell[], outcomeOf: Notation): boolean {
  if (cells.some((cell) => outcomeOf(cell) === -1)) return false;
  const pair = (a: string, b: string) => `${nameKey(a)}\n${nameKey(b)}`;
  const ones = cells.filter(({ text }) => numberIn(text) === 1);
  const wins = new Set(ones.map(({ row, column }) => pair(row.name, column)));
  return cells.some(
    ({ text, row, column }) => numberIn(text) === 0 && wins.has(pair(column, row.name)),
  );
}

function isEmpty(cell: Cell, outcomeOf: Notation): boolean {
  const { text, row, column } = cell;
  if (!CROSSED_OUT.test(text)) return text === '';
  return (
    nameKey(row.name) === nameKey(column) || (DASH.test(text) && outcomeOf(cell) === undefined)
  );
}

/** One problem for each different text, at the first cell that holds it. */
function reportUnreadable(cells: readonly Cell[], reading: Reading): void {
  const byText = new Map<string, { first: Cell; count: number }>();
  for (const cell of cells) {
    const { first, count } = byText.get(cell.text) ?? { first: cell, count: 0 };
    byText.set(cell.text, { first, count: count + 1 });
  }
  for (const [text, { first, count }] of byText) {
    const others = count > 1 ? ` and ${counted(count - 1, 'more cell')}` : '';
    reading.problems.add(
      first.row.line,
      `${quoted(text)}, in row ${quoted(first.row.name)}, column ${quoted(first.column)}${others}, is not a win, a loss or a tie. Write win, lose or tie, or +1, -1 or 0.`,
    );
  }
}
