import { luckOf } from '#domain/gestures/luck.js';
import { countsOf, fullTable } from '#domain/gestures/reporter.js';
import { idOf, type MatchRecord, type Setup } from '#domain/gestures/setup.js';
import { inPercent } from '#domain/percentage.js';
import { asCsv, type CsvValue } from '#report/csv.js';
import { targetFields } from './json.js';

function opponentRows(setup: Setup): CsvValue[][] {
  if (setup.hasTwoPeople) return [];
  const [first, second] = setup.players;
  const against = second.kind === 'person' ? [] : [['Against', idOf(second)]];
  return [['Thinker', idOf(first)], ...against, ['Seed', setup.seed]];
}

/** The whole table, then the counts. The corner is the net alone: "4/10" would become a date. */
export function summaryAsCsv(record: MatchRecord): string[] {
  const { setup } = record;
  const { cells, rowTotals, columnTotals, net } = fullTable(record);
  const { firstTo, bestOf } = targetFields(setup);
  const rows: CsvValue[][] = [
    [setup.names.join(' / '), ...setup.game.gestures, 'Tot'],
    ...setup.game.gestures.map((name, row) => [name, ...cells[row], rowTotals[row]]),
    ['Tot', ...columnTotals, net],
    [],
    ...countsOf(record).map(({ label, count, share }) =>
      share === undefined ? [label, count] : [label, count, inPercent(share), 'percent'],
    ),
    ['Luck', luckOf(record).chance],
    ['Game', setup.game.name],
    ...opponentRows(setup),
    ...(firstTo ? [['First to', firstTo]] : []),
    ...(bestOf ? [['Best of', bestOf]] : []),
  ];
  return asCsv(rows);
}
