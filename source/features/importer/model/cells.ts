// What the cells of a table say: results, the winners' names, verbs, or amounts.
import type { Outcome } from '#domain/gestures/game.js';
import { opposite } from '#domain/keeper/check-draft.js';
import { nameKey } from '#domain/keeper/text.js';
import { counted, quoted } from '#domain/words.js';
import { pointsIn } from './amounts.js';
import type { LabelledRow, TableCell } from './grid.js';
import { between, type ImportDraft } from './import-draft.js';
import {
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
const CROSSED_OUT = /^([-\u2010-\u2015\u2212x×/\\.*·]+|n\/?a)$/i;
/** "wins, +2" or "lose (3 points)" */
const WITH_POINTS = /^(\p{L}[\p{L} ]*?)(?: by)?[,: (]+[-+−]?(\d+(?:\.\d+)?)(?: ?\p{L}+)?\)?$/u;
const ADVICE = 'Write win, lose or tie, or +1, -1 or 0.';
const WINS_ONLY =
  'This table has 1 and 0 but no -1, and 0 means a tie. Write -1 where the row loses.';

const pairOf = ({ row, column }: Omit<TableCell, 'text'>) => ({
  subject: row,
  other: { name: column, line: row.line },
  inTable: true,
});
const placeOf = ({ text, row, column }: TableCell) =>
  `${quoted(text)}, in row ${quoted(row.name)}, column ${quoted(column)}`;

/** Reads the cells of a table or matrix. An empty cell takes its outcome from its mirror cell. */
export function readCells(
  names: readonly string[],
  rows: readonly LabelledRow[],
  draft: ImportDraft,
  sides: Sides = {},
): void {
  const cells = rows.flatMap((row) => cellsOf(row, names, draft));
  const { outcomeOf, namesWinner } = chooseNotation(cells, sides);
  const filled = cells.filter((cell) => !isEmpty(cell, outcomeOf));
  const unread = filled.filter((cell) => outcomeOf(cell) === undefined);

  const isTransposed = namesWinner ? sides.cellsNameLoser : sides.columnWins;
  const [usual, transposed] = namesWinner
    ? [undefined, 'each cell names the loser']
    : ['the row wins', 'the column wins'];
  const claim = (cell: TableCell, said?: Outcome, points?: number) => {
    const outcome = said && isTransposed ? opposite(said) : said;
    draft.claim({ ...pairOf(cell), outcome }, isTransposed ? transposed : usual, points);
  };
  const refuseAll = (line: number, message: string) => {
    draft.problems.add(line, message);
    for (const cell of filled) claim(cell);
  };

  const points = unread.length > 0 ? pointsIn(filled, names) : undefined;
  if (typeof points === 'string') {
    refuseAll(
      unread[0].row.line,
      `${placeOf(unread[0])}, is not a win, a loss or a tie. ${points} ${ADVICE}`,
    );
  } else if (points) {
    filled.forEach((cell, at) =>
      claim(cell, (Math.sign(points[at]) + 0) as Outcome, Math.abs(points[at])),
    );
  } else if (unread.length === 0 && marksWinsOnly(filled, outcomeOf)) {
    refuseAll(rows[0].line, WINS_ONLY);
  } else {
    for (const cell of filled) {
      const outcome = outcomeOf(cell);
      const worth =
        namesWinner || sideNamed(cell.text) ? undefined : WITH_POINTS.exec(cell.text)?.[2];
      if (outcome === undefined && isPhrase(cell)) draft.say(pairOf(cell), cell.text);
      else claim(cell, outcome, worth === undefined ? undefined : Number(worth));
    }
    reportUnreadable(
      unread.filter((cell) => !isPhrase(cell)),
      draft,
    );
  }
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

/** Whether no cell is a loss, and a 0 faces a win. */
function marksWinsOnly(cells: readonly TableCell[], outcomeOf: Notation): boolean {
  if (cells.some((cell) => outcomeOf(cell) === -1)) return false;
  const pair = (a: string, b: string) => `${nameKey(a)}\n${nameKey(b)}`;
  const ones = cells.filter(({ text }) => numberIn(text) === 1);
  const wins = new Set(ones.map(({ row, column }) => pair(row.name, column)));
  return cells.some(
    ({ text, row, column }) => numberIn(text) === 0 && wins.has(pair(column, row.name)),
  );
}

function isEmpty(cell: TableCell, outcomeOf: Notation): boolean {
  const { text, row, column } = cell;
  if (!CROSSED_OUT.test(text)) return text === '';
  return (
    nameKey(row.name) === nameKey(column) || (DASH.test(text) && outcomeOf(cell) === undefined)
  );
}

/** One problem for each different text, at the first cell that holds it. */
function reportUnreadable(cells: readonly TableCell[], { problems }: ImportDraft): void {
  const byText = new Map<string, TableCell[]>(cells.map(({ text }) => [text, []]));
  for (const cell of cells) byText.get(cell.text)?.push(cell);
  for (const [first, ...rest] of byText.values()) {
    const others = rest.length > 0 ? ` and ${counted(rest.length, 'more cell')}` : '';
    problems.add(
      first.row.line,
      `${placeOf(first)}${others}, is not a win, a loss or a tie. ${ADVICE}`,
    );
  }
}
