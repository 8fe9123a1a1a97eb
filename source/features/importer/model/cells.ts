// What the cells of a table say: results, the winners' names, verbs, or amounts.
import type { Outcome } from '#domain/gestures/game.js';
import { groupBy } from '#domain/group-by.js';
import { opposite } from '#domain/keeper/check-draft.js';
import { nameKey, pairKeyOf } from '#domain/keeper/text.js';
import { counted, quoted } from '#domain/words.js';
import { pointsIn } from './amounts.js';
import type { LabelledRow } from './grid.js';
import { between, placeOf, type ImportDraft, type TableCell } from './import-draft.js';
import {
  CROSSED_OUT,
  isAmount,
  looksLikeVerb,
  MARKS,
  numberIn,
  relationIn,
  resultIn,
  sideNamed,
  winnerNamed,
} from './vocabulary.js';

/** What a table's labels say about its orientation. By default the row wins. */
export interface Sides {
  readonly columnWins?: boolean;
  readonly cellsNameLoser?: boolean;
  /** As in the corner "Computer \ User". It matters only to cells such as "User wins". */
  readonly userOnTop?: boolean;
}

type Notation = (cell: TableCell) => Outcome | undefined;

const DASH = /^[-\u2010-\u2015\u2212]$/;
/** "wins, +2" or "lose (3 points)" */
const WITH_POINTS = /^(\p{L}[\p{L} ]*?)(?: by)?[,: (]+[-+−]?(\d+(?:\.\d+)?)(?: ?\p{L}+)?\)?$/u;
const NOT_A_NUMBER = 'is not a number, as the other cells are. Correct it, or leave it empty.';
const NOT_A_RESULT = 'is not a win, a loss or a tie. Write win, lose or tie, or +1, -1 or 0.';

const pairOf = ({ row, column }: Omit<TableCell, 'text'>) => ({
  subject: row,
  other: { name: column, line: row.line },
  inTable: true,
});

/** Reads the cells of a table or matrix. An empty cell takes its outcome from its mirror cell. */
export function readCells(
  names: readonly string[],
  rows: readonly LabelledRow[],
  draft: ImportDraft,
  sides: Sides = {},
): void {
  const { multipliers = false } = draft.options;
  const cells = rows.flatMap((row) => cellsOf(row, names, draft));
  const { outcomeOf, namesWinner } = chooseNotation(cells, sides);
  const filled = cells.filter((cell) => !isEmpty(cell, outcomeOf));
  const unread = filled.filter((cell) => outcomeOf(cell) === undefined && !isPhrase(cell));

  const isTransposed = namesWinner ? sides.cellsNameLoser : sides.columnWins;
  const [usual, transposed] = namesWinner
    ? [undefined, 'each cell names the loser']
    : [multipliers ? undefined : 'the row wins', 'the column wins'];
  const claim = (cell: TableCell, said?: Outcome, points?: number) => {
    const outcome = said && isTransposed ? opposite(said) : said;
    draft.claim({ ...pairOf(cell), outcome }, isTransposed ? transposed : usual, points);
  };

  const words = filled.filter(
    ({ text }) => !isAmount(text) && (multipliers || resultIn(text) !== 0),
  );
  const areAmounts =
    2 * words.length < filled.length && (multipliers || unread.length > 0 || marksWinsOnly(filled));
  if (areAmounts && words.length === 0) {
    const empty = cells.filter((cell) => isEmpty(cell, outcomeOf));
    for (const [cell, points] of pointsIn(filled, empty, draft))
      claim(cell, Math.sign(points) as Outcome, Math.abs(points));
  } else {
    for (const cell of filled) {
      const outcome = areAmounts ? undefined : outcomeOf(cell);
      const worth =
        areAmounts || namesWinner || sideNamed(cell.text)
          ? undefined
          : WITH_POINTS.exec(cell.text)?.[2];
      if (outcome === undefined && isPhrase(cell)) draft.say(pairOf(cell), cell.text);
      else claim(cell, outcome, worth === undefined ? undefined : Number(worth));
    }
    if (areAmounts) reportUnreadable(words, NOT_A_NUMBER, draft);
    else reportUnreadable(unread, NOT_A_RESULT, draft);
  }
  if (multipliers && areAmounts) draft.usesAnswer = true;
  for (const row of rows) draft.claim(pairOf({ row, column: row.name }));
}

function cellsOf(row: LabelledRow, names: readonly string[], draft: ImportDraft): TableCell[] {
  if (row.cells.length === names.length)
    return row.cells.map((text, index) => ({ text, row, column: names[index] }));
  const amount = row.cells.length > names.length ? 'many' : 'few';
  draft.problems.add(
    row.line,
    `The row ${quoted(row.name)} has too ${amount} cells. Give it one for each of the ${names.length} gestures.`,
  );
  for (const column of names) draft.claim(pairOf({ row, column }));
  return [];
}

/** Cells give results, or else they name the winner. The notation that fits more cells is chosen. */
function chooseNotation(cells: readonly TableCell[], { userOnTop, columnWins }: Sides) {
  const texts = new Set(cells.map(({ text }) => text));
  const resultOf = (text: string) => {
    if (texts.has('+') && DASH.test(text)) return -1;
    const side = sideNamed(text);
    if (side) return userOnTop && !columnWins ? opposite(side) : side;
    const word = (WITH_POINTS.exec(text)?.[1] ?? text).replace(/(!|\ufe0f)$/, '');
    return resultIn(word) ?? relationIn(word) ?? MARKS.get(word);
  };
  const results = new Map([...texts].map((text) => [text, resultOf(text)]));
  const byResult: Notation = ({ text }) => results.get(text);
  const byWinner: Notation = ({ text, row, column }) =>
    winnerNamed(text, row.name, column) ?? (results.get(text) === 0 ? 0 : undefined);
  const misses = (notation: Notation) =>
    cells.filter((cell) => cell.text !== '' && notation(cell) === undefined).length;
  const missed = misses(byResult);
  // A gesture may be called "computer".
  const hasSides = [...texts].some(sideNamed);
  const namesWinner = (missed > 0 || hasSides) && misses(byWinner) < missed + Number(hasSides);
  return { outcomeOf: namesWinner ? byWinner : byResult, namesWinner };
}

/** "crushes", or "Rock crushes scissors". */
function isPhrase(cell: TableCell): boolean {
  const { subject, other } = pairOf(cell);
  const isVerb =
    looksLikeVerb(cell.text) &&
    /^\p{L}{4,}( \p{L}{2,4})?$/u.test(cell.text) &&
    !/ wins?$/i.test(cell.text);
  return isVerb || between(subject, cell.text, other) + between(other, cell.text, subject) !== '';
}

/** Whether a 0 faces a 1 in a table without -1, so that it may not mean a tie. */
function marksWinsOnly(cells: readonly TableCell[]): boolean {
  const pairsWith = (value: number) =>
    cells
      .filter(({ text }) => numberIn(text) === value)
      .map((it) => pairKeyOf(it.row.name, it.column));
  if (cells.some(({ text }) => resultIn(text) === -1)) return false;
  const wins = new Set(pairsWith(1));
  return pairsWith(0).some((pair) => wins.has(pair));
}

function isEmpty(cell: TableCell, outcomeOf: Notation): boolean {
  const { text, row, column } = cell;
  if (!CROSSED_OUT.test(text)) return text === '';
  return (
    nameKey(row.name) === nameKey(column) || (DASH.test(text) && outcomeOf(cell) === undefined)
  );
}

/** One problem for each different text, at the first cell that holds it. */
function reportUnreadable(
  cells: readonly TableCell[],
  complaint: string,
  { problems }: ImportDraft,
): void {
  for (const [first, ...rest] of groupBy(cells, ({ text }) => text).values()) {
    const others = rest.length > 0 ? ` and ${counted(rest.length, 'more cell')}` : '';
    problems.add(first.row.line, `${placeOf(first)}${others}, ${complaint}`);
  }
}
