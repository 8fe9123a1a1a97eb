// A file that is not JSON: records under a heading, a table, triples, or sentences.
import { RulesError } from '#domain/keeper/problems.js';
import { nameKey } from '#domain/keeper/text.js';
import { treeOf, type Node } from '#domain/keeper/tree.js';
import { LIMITS } from '#domain/limits.js';
import { readRecords } from './data.js';
import { findGrid, labelledGrid, MOST_TITLE_ROWS, type Grid } from './grid.js';
import type { ImportDraft } from './import-draft.js';
import { namesListedIn } from './json.js';
import { describesPair, readTuples, roleOf } from './pairs.js';
import { COMMENT, linesOf, SPLITTERS, withoutDrawing, type Line, type Row } from './rows.js';
import { readNearbyText, readSentences } from './sentences.js';
import { readTable } from './table.js';
import {
  fieldRelation,
  isAmount,
  isNameField,
  isResult,
  isTotal,
  isUsualNote,
} from './vocabulary.js';

const MOST_LINES = 2 * LIMITS.gestures ** 2;
const SAMPLE = { lines: 4 * MOST_TITLE_ROWS, characters: 200_000 };

const TOO_MANY_LINES = `There are too many lines: a game has at most ${LIMITS.gestures} gestures.`;

/** `prose` is the rest of a document, if the text is one table out of it. */
export function readPlainText(text: string, draft: ImportDraft, prose: readonly Line[] = []): void {
  const lines = linesOf(text);
  const extra = lines.at(MOST_LINES);
  if (extra) draft.problems.stop(extra.line, TOO_MANY_LINES, 'limit');
  const said = lines.filter((line) => !COMMENT.test(line.text));
  const before = (row?: Row) => said.filter(({ line }) => line < (row?.line ?? 0));

  const { guessesNames } = draft.options;
  const trials = lines.length > 1 ? trialsOn(text, guessesNames) : [];
  const delimited = trials.filter(({ isTyped }) => !isTyped);
  const rank = (grid?: Grid) => (grid ? 2 * grid.size - Number(Boolean(grid.note)) : 0);
  const table = trials.toSorted((a, b) => rank(b.grid) - rank(a.grid)).at(0);
  // "You | Computer | Outcome" over "You win" looks like a grid only when it is cut at its spaces,
  // and "name, prey" over numbers only when it is given row names.
  const mayBeRecords = table?.isTyped === true || table?.grid?.note !== undefined;
  const gridLine = (table?.grid?.heading.line ?? Infinity) + Number(mayBeRecords);
  const records = delimited.find(
    ({ rows }) => (recordHeadingIn(rows)?.line ?? Infinity) < gridLine,
  );
  const triples = delimited.find(({ rows }) => areTriples(filledRows(rows)));
  const lists = delimited.find(({ rows }) => areLists(filledFromLeft(rows)));
  const grid = !records && table?.grid && findGrid(table.allRows(), table.isTyped, guessesNames);

  if (records) {
    readRecords(recordsIn(records.allRows()), draft);
    readNearbyText(before(recordHeadingIn(records.rows)), draft);
  } else if (grid) {
    const own = linesOfGrid(grid);
    const nearby = said.filter(({ line }) => !own.includes(line));
    refuseSecondTable(own, nearby, draft);
    const isCaption = ({ line }: Line) => line > own[0] - 5 && line < own[own.length - 1] + 5;
    const around = [...lines, ...prose.filter(isCaption)].sort((a, b) => a.line - b.line);
    readTable(grid, draft, around);
    readNearbyText(nearby, draft);
  } else if (triples) {
    readTuples(filledRows(triples.allRows()), draft);
    readNearbyText(before(filledRows(triples.rows).at(0)), draft);
  } else if (lists) {
    readRecords(recordsIn(filledFromLeft(lists.allRows())), draft);
  } else {
    readSentences(lines, draft);
  }
}

/** Every separator is tried on the first lines, and only the one that fits on the whole file. */
export function trialsOn(text: string, mayGuess = true) {
  const start = text.slice(0, SAMPLE.characters);
  const head = start.split('\n', linesOf(start).at(SAMPLE.lines)?.line).join('\n');
  const sample = withoutDrawing(head);
  return SPLITTERS.map(({ isTyped, split }) => {
    const rows = split(sample);
    const allRows = () => split(withoutDrawing(text));
    return { isTyped, rows, allRows, grid: findGrid(rows, isTyped, mayGuess) };
  });
}

/** The row that names the fields of records, such as "winner, verb, loser" or "move, beats". */
function recordHeadingIn(rows: readonly Row[]): Row | undefined {
  const isHeading = (cells: readonly string[]) =>
    (cells.some(isNameField) && cells.some((cell) => fieldRelation(cell) !== undefined)) ||
    (describesPair(cells) && cells.filter(roleOf).length > 1);
  return rows
    .slice(0, MOST_TITLE_ROWS)
    .find(({ cells }) => !COMMENT.test(cells[0]) && isHeading(cells));
}

/** Rows under their heading, as the objects that JSON would give. */
function recordsIn(rows: readonly Row[]): Node[] {
  const { line: headingLine, cells: names } = recordHeadingIn(rows) ?? rows[0];
  const isRecord = ({ line, cells }: Row) => {
    // A gesture called "sum" would have a name beside it, or fill its row with ids.
    const words = cells.filter((it, at) => it && !isAmount(it) && !isUsualNote(names[at] ?? ''));
    const hasGaps = cells.filter(Boolean).length < names.filter(Boolean).length;
    if (words.length === 1 && isTotal(words[0]) && cells.some(isAmount) && hasGaps) return false;
    return line > headingLine && cells.join() !== names.join() && !COMMENT.test(cells[0]);
  };
  return rows.filter(isRecord).map(({ line, cells }) => {
    const entries = cells.flatMap((text, column) => {
      // A list that was not quoted spills over from the last column.
      const name = names[Math.min(column, names.length - 1)];
      return text === '' && !isNameField(name) ? [] : { name, line, value: treeOf(text, line) };
    });
    return { type: 'object', line, entries };
  });
}

/** The filled cells of the rows that follow any title. */
function filledRows(rows: readonly Row[]): Row[] {
  const filled = rows
    .map(({ line, cells }) => ({ line, cells: cells.filter((cell) => cell !== '') }))
    .filter(({ cells }) => !COMMENT.test(cells[0]));
  return filled.slice(filled.findIndex(({ cells }) => cells.length > 1));
}

/** Whether most rows are like "rock, crushes, scissors", with names that recur. */
function areTriples(rows: readonly Row[]): boolean {
  const triples = rows.filter(({ cells }) => cells.length === 3 && !isResult(cells[0]));
  const firsts = new Set(triples.map(({ cells }) => nameKey(cells[0])));
  const recurs = triples.some(({ cells }) => cells.slice(1).some((it) => firsts.has(nameKey(it))));
  const isGame = triples.length > rows.length / 2 && (firsts.size < triples.length || recurs);
  // A first name that never comes back is a heading, as in "Unit, Strong against, Weak against".
  const isFirst = (cell: string) => nameKey(cell) === nameKey(rows[0].cells[0]);
  return isGame && rows.slice(1).some(({ cells }) => cells.some(isFirst));
}

/** Without any title, or the empty cell that the first bar of a Markdown row leaves. */
function filledFromLeft(rows: readonly Row[]): Row[] {
  const start = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  return rows
    .slice(start)
    .map(({ line, cells }) => ({ line, cells: cells.slice(cells.findIndex(Boolean)) }));
}

/** Whether a heading that we do not know stands over names that recur in other rows. */
function areLists(rows: readonly Row[]): boolean {
  const body = rows.slice(1);
  const names = new Set(body.map(({ cells }) => nameKey(cells[0])));
  const mentionsName = (cells: readonly string[]) =>
    cells
      .flatMap(namesListedIn)
      .some((word) => names.has(nameKey(word)) || names.has(nameKey(word.replace(/.* /, ''))));
  const rules = body.filter(({ cells }) => mentionsName(cells.slice(1)));
  return (
    rules.length > Math.max(1, body.length / 2) &&
    rows[0].cells.length > 1 &&
    !mentionsName(rows[0].cells) &&
    ![...names].some(isResult)
  );
}

/** The lines of a table: its heading, and the first row of each gesture. */
function linesOfGrid({ heading, rows }: Grid): number[] {
  const names = new Set(heading.cells.filter((cell) => cell !== '').map(nameKey));
  const own = rows.filter(({ name }) => names.delete(nameKey(name)));
  return [heading.line, ...own.map(({ line }) => line)];
}

function refuseSecondTable(own: number[], others: readonly Line[], draft: ImportDraft): void {
  const above = others.filter(({ line }) => line < own[0]);
  for (const lines of [above, others.filter(({ line }) => line > own[own.length - 1])]) {
    for (const { isTyped, rows } of trialsOn(lines.map(({ text }) => text).join('\n'))) {
      const records = isTyped ? undefined : recordHeadingIn(rows.slice(0, -1));
      const heading = labelledGrid(rows, isTyped)?.heading ?? records;
      if (!heading) continue;
      draft.shape = 'certain';
      throw twoInOneFile('tables', [own[0], lines[heading.line - 1].line], draft);
    }
  }
}

export function twoInOneFile(what: string, lines: number[], { problems }: ImportDraft): RulesError {
  const [first, line] = lines.sort((a, b) => a - b);
  const message = `There are two ${what}, on line ${first} and line ${line}, but a file holds one game. Keep one, or give each its own file.`;
  return new RulesError([{ line, message }], problems.file);
}
