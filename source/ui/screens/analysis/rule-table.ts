import type { GestureGame } from '../../../domain/gestures/game.js';
import { pad, widest, widthOf } from '../../../format/columns.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { centredBlock, clip } from '../../drawing/text.js';
import type { GridScroller } from '../../hooks/scroller.js';
import { paintFor, theme } from '../../theme.js';

const LONGEST_NAME = 14;
const OUTCOMES = ['loses', 'ties', 'wins'];

/** Who beats whom. The names stay in place while the cells scroll. */
export function ruleTable(game: GestureGame, scroller: GridScroller, area: Size): string[] {
  const names = game.gestures.map((name) => clip(name, LONGEST_NAME));
  const nameWidth = widest(names);
  const widths = names.map((name) => Math.max(widthOf(name), widest(OUTCOMES)) + 2);
  const columns = scroller.columns.visible(widths, area.width - nameWidth);
  const rows = scroller.rows.visible(
    names.map(() => 1),
    area.height - 3,
  );

  const line = (name: string, cell: (column: number) => string) =>
    theme.selected(pad(name, nameWidth)) +
    columns.map((column) => pad(cell(column), widths[column], 'right')).join('');
  const outcome = (sign: number) => paintFor(sign)(OUTCOMES[sign + 1]);
  const span = (shown: number[]) => `${shown[0] + 1} to ${shown[0] + shown.length}`;
  const place = ` Rows ${span(rows)}, columns ${span(columns)} of ${names.length}.`;
  const whole = rows.length === names.length && columns.length === names.length;
  const lines = [
    line('', (column) => theme.selected(names[column])),
    ...rows.map((row) => line(names[row], (column) => outcome(game.matrix[row][column]))),
    '',
    theme.quiet(`Read from the row's side.${whole ? '' : place}`),
  ];
  return whole ? centredBlock(lines, area) : lines;
}
