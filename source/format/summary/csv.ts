import { luck } from '../../domain/gestures/luck.js';
import type { MatchRecord } from '../../domain/gestures/match.js';
import { countsOf, fullTable } from '../../domain/gestures/reporter.js';

type Cell = string | number;

/** A spreadsheet runs text that starts like a formula, even in quotes; an apostrophe stops it. */
function field(cell: Cell): string {
  if (typeof cell === 'number' || /^([a-z][a-z /]*)?$/i.test(cell)) return String(cell);
  return `"${cell.replace(/^[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
}

/** The whole table, then the counts. The corner is the net alone: "4/10" would become a date. */
export function summaryAsCsv(record: MatchRecord): string[] {
  const { setup, tally } = record;
  const { cells, rowTotals, columnTotals, net } = fullTable(record);
  const rows: Cell[][] = [
    ['Computer / Friend', ...setup.game.gestures, 'Tot'],
    ...setup.game.gestures.map((name, row) => [name, ...cells[row], rowTotals[row]]),
    ['Tot', ...columnTotals, net],
    [],
    ...countsOf(tally).map(({ label, count, share }) =>
      share ? [label, count, Number.parseFloat(share), 'percent'] : [label, count],
    ),
    ['Luck', luck(tally.computerWins, tally.friendWins)],
    ['Game', setup.game.name],
    ['Thinker', setup.thinker],
    ...(setup.against ? [['Against', setup.against]] : []),
    ['Seed', setup.seed],
  ];
  // Strict readers refuse rows of different lengths.
  return rows.map((row) => rows[0].map((_, column) => field(row.at(column) ?? '')).join(','));
}
