import { isPlayedByName } from '#domain/gestures/game.js';
import { circumstances, countsOf, howToRead, luckSentence } from '#domain/gestures/reporter.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { grouped } from '#domain/words.js';
import { alignColumns, pad, widest, widthOf, wrap } from '#report/columns.js';
import { gridOf, keyHeadings } from './grid.js';

const NARROWEST_COLUMN = 4;
const LINE_WIDTH = 80;

function tableLines(record: MatchRecord): string[] {
  const grid = gridOf(record, keyHeadings(record.setup.game) ?? record.setup.game.gestures);
  const [rowsName, columnsName] = record.setup.names;
  const labelWidth = widest(grid.map(([label]) => label));
  const lines = alignColumns(
    grid.map(([label, ...cells]) => [
      label,
      ...cells.map((cell) => pad(cell, NARROWEST_COLUMN, 'right')),
    ]),
    grid[0].map(() => 'right'),
  );
  const above = pad(columnsName, Math.min(60, widthOf(lines[0]) - labelWidth), 'center');
  return [' '.repeat(labelWidth) + above.trimEnd(), ...lines].map(
    (line, at) => pad(at === 2 ? rowsName : '', widthOf(rowsName) + 2) + line,
  );
}

/** The same figures without the zeros, for a table so wide that a terminal would garble it. */
function sparseLines(record: MatchRecord): string[] {
  const [headings, ...rows] = gridOf(record, record.setup.game.gestures);
  const starts = alignColumns(
    [[record.setup.names[0], 'Tot'], ...rows.map((row) => [row[0], row[row.length - 1]])],
    ['left', 'right'],
  );
  const indent = ' '.repeat(widthOf(starts[0]));
  const scores = rows.map((row) =>
    row.slice(1, -1).flatMap((cell, at) => (cell === '0' ? [] : `${headings[at + 1]} ${cell}`)),
  );
  return [[`against ${record.setup.possessive(1)}`], ...scores].flatMap((items, row) =>
    wrap(items.join(', '), LINE_WIDTH - indent.length - 2).map((line, at) =>
      `${at === 0 ? starts[row] : indent}  ${line}`.trimEnd(),
    ),
  );
}

/** "R rock, P paper, S scissors", where the headings are not the names themselves. */
function legend({ setup: { game } }: MatchRecord): string[] {
  const keys = keyHeadings(game);
  return keys ? [keys.map((key, at) => `${key} ${game.gestures[at]}`).join(', ')] : [];
}

export function summaryAsText(record: MatchRecord): string[] {
  const counts = countsOf(record).map(({ label, count, share }) => [label, grouped(count), share]);
  const table = tableLines(record);
  const isSprawling = isPlayedByName(record.setup.game) && widest(table) > LINE_WIDTH;
  return [
    record.setup.game.name,
    circumstances(record),
    '',
    ...(isSprawling ? sparseLines(record) : table),
    '',
    ...legend(record),
    howToRead(record.setup),
    '',
    ...alignColumns(counts, ['left', 'right', 'right']),
    '',
    luckSentence(record),
  ];
}
