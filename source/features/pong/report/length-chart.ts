import { table, type Block } from '#report/model.js';

const BAR_WIDTH = 30;

export interface ChartBar {
  readonly label: string;
  /** As a share of the largest bar. */
  readonly size: number;
  readonly figure: string;
}

/** A bar chart of games by their number of turns. */
export function lengthChart(measure: string, bars: readonly ChartBar[]): Block {
  const rows = bars.map((bar) => [
    bar.label,
    bar.figure,
    '#'.repeat(Math.round(BAR_WIDTH * bar.size)),
  ]);
  return table([['Turns', measure, ''], ...rows], { align: ['right', 'right'] });
}
