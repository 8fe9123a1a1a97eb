// A file that is not JSON: records under a heading, a table, triples, or sentences.
import { nameKey } from '#domain/keeper/text.js';
import type { Node } from '#domain/keeper/tree.js';
import { LIMITS } from '#domain/limits.js';
import { listed, quoted } from '#domain/words.js';
import { readRecords } from './data.js';
import { findGrid, labelledGrid, MOST_TITLE_ROWS, type Grid } from './grid.js';
import type { ImportDraft } from './import-draft.js';
import { namesListedIn } from './json.js';
import { describesPair, readTuples, roleOf } from './pairs.js';
import { COMMENT, linesOf, SPLITTERS, withoutDrawing, type Line, type Row } from './rows.js';
import { readNearbyText, readSentences } from './sentences.js';
import { readTable } from './table.js';
import { fieldRelation, isNameField, isResult } from './vocabulary.js';

const MOST_LINES = 2 * LIMITS.gestures ** 2;
const SAMPLE = { lines: 4 * MOST_TITLE_ROWS, characters: 200_000 };

const TOO_MANY_LINES = `There are too many lines: a game has at most ${LIMITS.gestures} gestures.`;
export const NO_RULES =
  'No rules were found. Give a table with the gestures across the top and down the side, and ' +
  'win, lose or tie in its cells; lines such as "bear beats ninja"; or JSON such as ' +
  '{ "gestures": ["bear", "ninja", "hunter"], "cycle": "next" }.';

/** `prose` is the rest of a document, if the text is one table out of it. */
export function readPlainText(text: string, draft: ImportDraft, prose: readonly Line[] = []): void {
  const lines = linesOf(text);
  const extra = lines.at(MOST_LINES);
  if (extra) draft.problems.stop(extra.line, TOO_MANY_LINES, 'limit');
  const said = lines.filter((line) => !COMMENT.test(line.text));
  const before = (row?: Row) => said.filter(({ line }) => line < (row?.line ?? 0));

  const trials = lines.length > 1 ? trialsOn(text) : [];
  const delimited = trials.filter(({ isTyped }) => !isTyped);
  const table = trials.toSorted((a, b) => (b.grid?.size ?? 0) - (a.grid?.size ?? 0)).at(0);
  // "You | Computer | Outcome" over "You win" looks like a grid only when it is cut at its spaces.
  const gridLine = table?.grid ? table.grid.heading.line + Number(table.isTyped) : Infinity;
  const records = delimited.find(
    ({ rows }) => (recordHeadingIn(rows)?.line ?? Infinity) < gridLine,
  );
  const triples = delimited.find(({ rows }) => areTriples(filledRows(rows)));
  const lists = delimited.find(({ rows }) => areLists(filledFromLeft(rows)));
  const grid = !records && table?.grid && findGrid(table.allRows(), table.isTyped);

  if (records) {
    readRecords(recordsIn(records.allRows()), draft);
    readNearbyText(before(recordHeadingIn(records.rows)), draft);
  } else if (grid) {
    const own = linesOfGrid(grid);
    const nearby = said.filter(({ line }) => !own.includes(line));
    refuseSecondTable(own, nearby, draft);
    const isCaption = ({ line }: Line) => line > own[0] - 5 && line < own[own.length - 1] + 5;
    readTable(
      grid,
      draft,
      [...lines, ...prose.filter(isCaption)].sort((a, b) => a.line - b.line),
    );
    readNearbyText(nearby, draft);
  } else if (triples) {
    readTuples(filledRows(triples.allRows()), draft);
    readNearbyText(before(filledRows(triples.rows).at(0)), draft);
  } else if (lists) {
    readRecords(recordsIn(filledFromLeft(lists.allRows())), draft);
  } else if (!readSentences(lines, draft)) {
    for (const { rows } of trials) refuseUnmatchedHeading(rows, draft);
    draft.problems.stop(1, NO_RULES, 'no-rules');
  }
}

/** Every separator is tried on the first lines, and only the one that fits on the whole file. */
function trialsOn(text: string) {
  const start = text.slice(0, SAMPLE.characters);
  const sample = withoutDrawing(
    start.split('\n', linesOf(start).at(SAMPLE.lines)?.line).join('\n'),
  );
  return SPLITTERS.map(({ isTyped, split }) => {
    const rows = split(sample);
    return {
      isTyped,
      rows,
      grid: findGrid(rows, isTyped),
      allRows: () => split(withoutDrawing(text)),
    };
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
  return rows
    .filter(
      ({ line, cells }) =>
        line > headingLine && cells.join() !== names.join() && !COMMENT.test(cells[0]),
    )
    .map(({ line, cells }) => ({
      type: 'object',
      line,
      entries: cells.flatMap((value, column) => {
        // A list that was not quoted spills over from the last column.
        const name = names[Math.min(column, names.length - 1)];
        return value === '' && !isNameField(name)
          ? []
          : [{ name, line, value: { type: 'scalar' as const, line, value } }];
      }),
    }));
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
  return triples.length > rows.length / 2 && (firsts.size < triples.length || recurs);
}

/** Without the empty cell that the first bar of a Markdown row leaves. */
function filledFromLeft(rows: readonly Row[]): Row[] {
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(cells.findIndex(Boolean)) }));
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

function refuseSecondTable(
  own: readonly number[],
  others: readonly Line[],
  draft: ImportDraft,
): void {
  const [start, end] = [own[0], own[own.length - 1]];
  for (const lines of [
    others.filter(({ line }) => line < start),
    others.filter(({ line }) => line > end),
  ]) {
    for (const { isTyped, rows } of trialsOn(lines.map(({ text }) => text).join('\n'))) {
      const heading =
        labelledGrid(rows, isTyped)?.heading ??
        (isTyped ? undefined : recordHeadingIn(rows.slice(0, -1)));
      if (!heading) continue;
      const [first, second] = [start, lines[heading.line - 1].line].sort((a, b) => a - b);
      draft.problems.stop(
        second,
        `There are two tables, on line ${first} and line ${second}, but a file holds one game. Keep one, or give each its own file.`,
      );
    }
  }
}

/** Reports rows of results whose heading has different names from their labels. */
function refuseUnmatchedHeading(rows: readonly Row[], draft: ImportDraft): void {
  const isCell = (cell: string) => isResult(cell) || /^[-+(]?\d[\d\W]*$/.test(cell);
  const filled = rows.map(({ line, cells }) => ({ line, cells: cells.filter(Boolean) }));
  const body = filled.filter(
    ({ cells: [name, ...cells] }) => !isCell(name) && cells.length > 1 && cells.every(isCell),
  );
  const heading = filled.findLast(({ line }) => line < body[0]?.line);
  if (!heading || body.length < 2 || heading.cells.length < body[0].cells.length - 1) return;
  const some = (names: readonly string[]) => listed(names.slice(0, 3).map((name) => quoted(name)));
  const [top, side] = [
    heading.cells.slice(1 - body[0].cells.length),
    body.map(({ cells }) => cells[0]),
  ];
  draft.problems.stop(
    heading.line,
    `The columns are called ${some(top)}, but the rows ${some(side)}. They name different moves, and here both sides have the same ones. Use the same names for both.`,
  );
}
