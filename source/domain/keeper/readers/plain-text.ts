import { LIMITS } from '../../limits.js';
import type { Draft } from '../draft.js';
import { nameKey } from '../text.js';
import { findGrid, MOST_TITLE_ROWS } from './grid.js';
import type { Node } from './json.js';
import { isRecordHeading, readRecords } from './records.js';
import { type Line, linesOf, type Row, SPLITTERS } from './rows.js';
import { readSentences } from './sentences.js';
import { COLUMN_WINS, readTable } from './table.js';
import { readTuples } from './tuples.js';
import { resultIn } from './vocabulary.js';

const COMMENT = /^\s*(#|\/\/)/;
const MOST_LINES = 2 * LIMITS.gestures ** 2;
const SAMPLE = { lines: 4 * MOST_TITLE_ROWS, characters: 200_000 };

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

  // Every separator is tried on the first lines, and only the one that fits on the whole file.
  const sample = text
    .slice(0, SAMPLE.characters)
    .split('\n', lines.at(SAMPLE.lines)?.line)
    .join('\n');
  const trials = SPLITTERS.map((splitter) => {
    const rows = splitter.split(sample);
    return { splitter, rows: splitter.isTyped ? [] : rows, grid: findGrid(rows, splitter.isTyped) };
  });
  const table = trials.reduce((best, trial) =>
    (trial.grid?.size ?? 0) > (best.grid?.size ?? 0) ? trial : best,
  );
  const records = trials.find(
    ({ rows }) => (headingOf(rows)?.line ?? Infinity) < (table.grid?.heading.line ?? Infinity),
  );
  const triples = trials.find(({ rows }) => areTriples(filledRows(rows)));

  const grid =
    !records && table.grid && findGrid(table.splitter.split(text), table.splitter.isTyped);

  const reversal = grid && lines.find((line) => saysColumnWins(line.text));
  if (reversal) draft.problems.add(reversal.line, COLUMN_WINS);

  if (records) readRecords(recordsIn(records.splitter.split(text)), draft);
  else if (grid) readTable(grid, draft);
  else if (triples) readTuples(filledRows(triples.splitter.split(text)), draft);
  else if (!readSentences(lines.filter(isNoComment), draft)) draft.problems.stop(1, NO_RULES);
}

/** Unlike a legend, such as "+1: the row wins; -1: the column wins". */
function saysColumnWins(text: string): boolean {
  return (
    /\bcolumns? (wins?|beats?|defeats?)\b/i.test(text) &&
    !/\brows? (win|beat|defeat)|[-−]1|\blos[es]/i.test(text)
  );
}

const isNoComment = ({ text }: Line) => !COMMENT.test(text);

function headingOf(rows: readonly Row[]): Row | undefined {
  return rows
    .slice(0, MOST_TITLE_ROWS)
    .find(({ cells }) => !COMMENT.test(cells[0]) && isRecordHeading(cells));
}

/** Rows under a heading such as "winner, verb, loser", as the objects that JSON would give. */
function recordsIn(rows: readonly Row[]): Node[] {
  const { line: headingLine, cells: names } = headingOf(rows) ?? rows[0];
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
