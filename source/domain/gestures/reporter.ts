// The Reporter sums a match up. Signed figures are side 0's: the Computer's, or the first player's.
import { sum } from '../sum.js';
import { hasPoints, isPlayedByName, payoffsOf } from './game.js';
import { SIDES } from './score.js';
import type { MatchRecord } from './setup.js';

/** The summary table of a match, or of those gestures in it that were thrown. */
export interface SummaryTable {
  /** Side 0's gestures. */
  readonly rows: readonly number[];
  /** Side 1's gestures. */
  readonly columns: readonly number[];
  /** In points. */
  readonly cells: readonly (readonly number[])[];
  readonly rowTotals: readonly number[];
  readonly columnTotals: readonly number[];
  readonly net: number;
}

export function fullTable(record: MatchRecord): SummaryTable {
  const all = [...record.setup.game.gestures.keys()];
  return tableOf(record, all, all);
}

/** A game too large for single keys is mostly zeros, so it shows only what was thrown. */
export function shownTable(record: MatchRecord): SummaryTable {
  const { game } = record.setup;
  if (!isPlayedByName(game)) return fullTable(record);
  const { counts } = record.score;
  const all = [...game.gestures.keys()];
  return tableOf(
    record,
    all.filter((row) => counts[row].some(Boolean)),
    all.filter((column) => counts.some((row) => row[column])),
  );
}

function tableOf({ setup, score }: MatchRecord, rows: number[], columns: number[]): SummaryTable {
  const payoffs = payoffsOf(setup.game);
  // "|| 0" keeps a loss that never happened from being -0.
  const cells = rows.map((row) =>
    columns.map((column) => payoffs[row][column] * score.counts[row][column] || 0),
  );
  return {
    rows,
    columns,
    cells,
    rowTotals: cells.map(sum),
    columnTotals: columns.map((_, column) => sum(cells.map((row) => row[column]))),
    net: score.points[0] - score.points[1],
  };
}

export interface Count {
  readonly label: string;
  readonly count: number;
  /** Of all rounds, or of all points. */
  readonly share?: number;
}

export function countsOf({ setup, score }: MatchRecord): Count[] {
  const { rounds, throws, ties, wins, points } = score;
  const bySide = (what: string, figures: readonly number[]) =>
    SIDES.map((side) => ({
      label: `${setup.names[side]} ${what}`,
      count: figures[side],
      share: figures[side] / (sum(figures) || 1),
    }));
  return [
    { label: 'Rounds', count: rounds },
    { label: 'Throws', count: throws },
    { label: 'Ties', count: ties },
    ...bySide('wins', wins),
    ...(hasPoints(setup.game) ? bySide('points', points) : []),
  ];
}
