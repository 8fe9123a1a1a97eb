import { widest } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { halfBlocks } from './pixels.js';
import { theme, type Paint } from '../theme.js';

/** A lead after each round, above or below the line of an even score. */
export function leadChart(
  leads: readonly number[],
  { width, height }: Size,
  [ahead, behind]: readonly Paint[],
): string[] {
  if (leads.length === 0 || height < 2) return [];
  const highest = leads.reduce((most, lead) => Math.max(most, lead), 0);
  const lowest = leads.reduce((least, lead) => Math.min(least, lead), 0);
  const labels = [highest > 0 ? `+${highest}` : '', '0', lowest < 0 ? String(lowest) : ''];
  const labelWidth = widest(labels);
  const columns = width - labelWidth - 1;

  const rowsAbove = Math.round(((height - 1) * highest) / (highest - lowest));
  const pixelsPerPoint = (2 * (height - 1)) / (highest - lowest);
  const leadAt = (x: number) => leads[Math.ceil(((x + 1) * leads.length) / columns) - 1];
  const half = (sign: number, rows: number) =>
    halfBlocks(columns, 2 * rows, (x, y) => {
      const distance = sign > 0 ? 2 * rows - 1 - y : y;
      if (sign * leadAt(x) * pixelsPerPoint <= distance) return undefined;
      return sign > 0 ? ahead : behind;
    });
  const rows = [
    ...half(1, rowsAbove),
    theme.quiet('─'.repeat(columns)),
    ...half(-1, height - 1 - rowsAbove),
  ];
  const labelled = new Map([
    [0, labels[0]],
    [height - 1, labels[2]],
    [rowsAbove, labels[1]],
  ]);
  return rows.map(
    (row, y) => `${theme.quiet((labelled.get(y) ?? '').padStart(labelWidth))} ${row}`,
  );
}
