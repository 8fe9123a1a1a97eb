import { LIMITS } from '../limits.js';
import type { Draft } from './open-draft.js';
import { nameKey } from '../keeper/text.js';
import { readAsides } from './asides.js';
import { checkCaptions } from './direction.js';
import { findGrid, type Grid } from './grid.js';
import type { Node } from './json.js';
import { readRecords } from './records.js';
import { type Line, linesOf, type Row } from './rows.js';
import { readSentences } from './sentences.js';
import {
  COMMENT,
  linesOfGrid,
  recordHeadingIn,
  refuseSecondTable,
  refuseUnmatchedHeading,
  trialsOn,
} from './table-search.js';
import { readTable } from './table.js';
import { readTuples } from './tuples.js';
import { resultIn } from './vocabulary.js';

const MOST_LINES = 2 * LIMITS.gestures ** 2;

const TOO_MANY_LINES = `There are too many lines: a game has at most ${LIMITS.gestures} gestures.`;
const NO_RULES =
  'No rules were found. Give a table with the gestures across the top and down the side, and ' +
  'win, lose or tie in its cells; lines such as "bear beats ninja"; or JSON such as ' +
  '{ "gestures": ["bear", "ninja", "hunter"], "cycle": "next" }.';

/** Reads a file that is not JSON: records under a heading, a table, triples or sentences. */
export function readPlainText(text: string, draft: Draft): void {
  const lines = linesOf(text);
  const extra = lines.at(MOST_LINES);
  if (extra) draft.problems.stop(extra.line, TOO_MANY_LINES);

  const trials = trialsOn(text);
  const delimited = trials.filter(({ splitter }) => !splitter.isTyped);
  const table = trials.reduce((best, trial) =>
    (trial.grid?.size ?? 0) > (best.grid?.size ?? 0) ? trial : best,
  );
  const records = delimited.find(
    ({ rows }) =>
      (recordHeadingIn(rows)?.line ?? Infinity) < (table.grid?.heading.line ?? Infinity),
  );
  const triples = delimited.find(({ rows }) => areTriples(filledRows(rows)));
  const grid =
    !records && table.grid && findGrid(table.splitter.split(text), table.splitter.isTyped);

  const said = lines.filter(isNoComment);
  const readTitles = (first?: Row) =>
    readAsides(
      said.filter(({ line }) => line < (first?.line ?? 0)),
      draft,
    );
  if (records) {
    readRecords(recordsIn(records.splitter.split(text)), draft);
    readTitles(recordHeadingIn(records.rows));
  } else if (grid) {
    readTableAmong(lines, grid, draft);
  } else if (triples) {
    readTuples(filledRows(triples.splitter.split(text)), draft);
    readTitles(filledRows(triples.rows).at(0));
  } else if (!readSentences(said, draft)) {
    for (const { rows } of trials) refuseUnmatchedHeading(rows, draft.problems);
    draft.problems.stop(1, NO_RULES);
  }
}

/** Reads a table, and makes sure that the lines around it say nothing else. */
function readTableAmong(lines: readonly Line[], grid: Grid, draft: Draft): void {
  const own = new Set(linesOfGrid(grid));
  const asides = lines.filter((line) => !own.has(line.line) && isNoComment(line));
  refuseSecondTable(grid, asides, draft.problems);
  checkCaptions(grid, lines, draft.problems);
  readTable(grid, draft);
  readAsides(asides, draft);
}

const isNoComment = ({ text }: Line) => !COMMENT.test(text);

/** Rows under a heading such as "winner, verb, loser", as the objects that JSON would give. */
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
        return value === ''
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

/** Whether most rows are like "rock, crushes, scissors", with names that come back. */
function areTriples(rows: readonly Row[]): boolean {
  const triples = rows.filter(
    ({ cells }) => cells.length === 3 && resultIn(cells[0]) === undefined,
  );
  const firsts = triples.map(({ cells }) => nameKey(cells[0]));
  const others = triples.flatMap(({ cells }) => cells.slice(1).map(nameKey));
  return (
    triples.length > rows.length / 2 &&
    (new Set(firsts).size < firsts.length || firsts.some((name) => others.includes(name)))
  );
}
