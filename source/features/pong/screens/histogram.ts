import { pad } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { halfBlocks } from '#ui/drawing/pixels.js';
import { theme } from '#ui/theme.js';
import type { ChartBar } from '../report/length-chart.js';

const WIDEST_BAR = 8;
const LABELLED_BAR = 3;

/** Upright bars, a pointer beneath one of them, and their labels. */
export function histogram(bars: readonly ChartBar[], pointed: number, room: Size) {
  // A column stands for one bar, or for several when there are more bars than columns.
  const step =
    Math.min(WIDEST_BAR, Math.floor(room.width / bars.length)) || room.width / bars.length;
  const width = Math.round(step * bars.length);
  const pointedColumn = Math.floor(pointed * step);
  const pixels = 2 * Math.max(1, room.height - 2);
  const picture = halfBlocks(width, pixels, (x, y) => {
    const at = x === pointedColumn ? pointed : Math.floor(x / step);
    const isGap = step > 2 && x % step === step - 1;
    if (isGap || pixels - y > Math.max(1, Math.round(pixels * bars[at].size))) return undefined;
    return at === pointed ? theme.accent : theme.quiet;
  });
  const pointer = '↑'.padStart(pointedColumn + Math.max(1, step >> 1));
  const [first, last] = [bars[0].label, bars[bars.length - 1].label];
  const axis =
    step >= LABELLED_BAR
      ? bars.map(({ label }) => pad(`${label} `, step, 'center')).join('')
      : first + last.padStart(width - first.length);
  return { lines: [...picture, theme.selected(pointer), theme.quiet(axis)], width };
}
