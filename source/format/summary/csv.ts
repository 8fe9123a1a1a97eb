import { luck } from '../../domain/gestures/luck.js';
import { countsOf, fullTable } from '../../domain/gestures/reporter.js';
import { idOf, type MatchRecord } from '../../domain/gestures/setup.js';

type Cell = string | number;

/** A spreadsheet runs text that starts like a formula, even in quotes; an apostrophe stops it. */
function field(cell: Cell): string {
  if (typeof cell === 'number' || /^([a-z][a-z /]*)?$/i.test(cell)) return String(cell);
  return `"${cell.replace(/^[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
}

/** The whole table, then the counts. The corner is the net alone: "4/10" would become a date. */
export function summaryAsCsv(record: MatchRecord): string[] {
  const { setup, score } = record;
  const [first, second] = setup.entrants;
  const { cells, rowTotals, columnTotals, net } = fullTable(record);
  const rows: Cell[][] = [
    ['Computer / Friend', ...setup.game.gestures, 'Tot'],
    ...setup.game.gestures.map((name, row) => [name, ...cells[row], rowTotals[row]]),
    ['Tot', ...columnTotals, net],
    [],
    ...countsOf(record).map(({ label, count, share }) =>
      share ? [label, count, Number.parseFloat(share), 'percent'] : [label, count],
    ),
    ['Luck', luck(...score.wins)],
    ['Game', setup.game.name],
    ['Thinker', idOf(first)],
    ...(second.kind === 'person' ? [] : [['Against', idOf(second)]]),
    ['Seed', setup.seed],
  ];
  // Strict readers refuse rows of different lengths.
  return rows.map((row) => rows[0].map((_, column) => field(row.at(column) ?? '')).join(','));
}
