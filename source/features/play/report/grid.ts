import { isPlayedByName, type GestureGame } from '#domain/gestures/game.js';
import { shownTable } from '#domain/gestures/reporter.js';
import type { MatchRecord } from '#domain/gestures/setup.js';

/** Capital keys as headings, unless some are digits and would pass for scores. */
export function keyHeadings(game: GestureGame): string[] | undefined {
  const lettered = !isPlayedByName(game) && game.keys.every((key) => /[a-z]/.test(key));
  return lettered ? game.keys.map((key) => key.toUpperCase()) : undefined;
}

/** The summary table as rows of text: headings first, totals last, and each row's label first. */
export function gridOf(
  record: MatchRecord,
  columnLabels: readonly string[],
  rowLabels = columnLabels,
): string[][] {
  const { rows, columns, cells, rowTotals, columnTotals, net } = shownTable(record);
  return [
    ['', ...columns.map((gesture) => columnLabels[gesture]), 'Tot'],
    ...rows.map((gesture, row) => [rowLabels[gesture], ...cells[row], rowTotals[row]].map(String)),
    ['Tot', ...columnTotals.map(String), `${net}/${record.score.rounds}`],
  ];
}
