import { Box } from 'ink';
import type { MatchRecord } from '../../domain/gestures/setup.js';
import { pad, widest } from '../../format/columns.js';
import { gridOf, keyHeadings } from '../../format/summary/grid.js';
import type { Size } from '../../platform/terminal/painter.js';
import { centred, clip } from '../drawing/text.js';
import type { GridScroller } from '../hooks/scroller.js';
import { paintFor, theme } from '../theme.js';
import { useArea } from './area.js';
import { InkGrid } from './ink-grid.js';
import { Lines } from './lines.js';

/** A cell's padding and the rule beside it. */
const CELL_EDGES = 3;
const NARROWEST_CELL = 3;
const LONGEST_NAME = 18;

/** "Friend", the headings, the totals, and a rule above and below. */
const FIXED_ROWS = 5;

const ruledHeight = (gestures: number) => 2 * gestures + FIXED_ROWS + 1;

/** How much of some room the table would take; more width than that means that it must scroll. */
export function scoreTableSize(record: MatchRecord, room: Size): Size {
  const grid = namedGrid(record, room.width);
  const gestures = grid.length - 2;
  const height =
    ruledHeight(gestures) <= room.height ? ruledHeight(gestures) : gestures + FIXED_ROWS;
  return { width: widthOfGrid(grid), height: Math.min(height, room.height) };
}

/** The summary table. What does not fit scrolls between the headings and the totals. */
export function ScoreTable({ record, scroller }: { record: MatchRecord; scroller: GridScroller }) {
  const { width, height } = useArea();
  const grid = fittedGrid(record, width);
  const widths = columnWidths(grid);
  const [lastRow, lastColumn] = [grid.length - 1, widths.length - 1];

  const ruled = ruledHeight(lastRow - 1) <= height;
  const rowSizes = grid.slice(1, -1).map(() => 1);
  const columnSizes = widths.slice(1, -1).map((cells) => cells + CELL_EDGES);
  const fixedWidth = widths[0] + widths[lastColumn] + 2 * CELL_EDGES + 1;
  const between = (inner: number[], last: number) => [0, ...inner.map((at) => at + 1), last];
  const rows = between(scroller.rows.visible(rowSizes, height - FIXED_ROWS), lastRow);
  const columns = between(scroller.columns.visible(columnSizes, width - fixedWidth), lastColumn);

  const cells = rows.map((row) =>
    columns.map((column) => {
      const text = pad(grid[row][column], widths[column], column === 0 ? 'left' : 'right');
      const isHeading = row === 0 || column === 0;
      const isTotal = row === lastRow || column === lastColumn;
      if (isHeading) return theme.selected(text);
      return isTotal ? theme.strong(text) : paintFor(Number(grid[row][column]))(text);
    }),
  );
  const hidden = [
    columns.length < widths.length && `←→ ${columns.length - 2} of ${lastColumn - 1} columns`,
    rows.length < grid.length && `↑↓ ${rows.length - 2} of ${lastRow - 1} rows`,
  ].filter(Boolean);
  const above = [theme.selected('Friend'), ...hidden.map((hint) => theme.quiet(hint))].join('  ');
  return (
    <>
      <Lines of={centred([above], width)} />
      <Box justifyContent="center" flexShrink={0} overflowX="hidden">
        <InkGrid cells={cells} ruled={ruled} />
      </Box>
    </>
  );
}

/** Where keys head the columns, each row gives its key's name. */
function namedGrid(record: MatchRecord, width: number): string[][] {
  const { game } = record.setup;
  const names = game.gestures.map((name) =>
    clip(name, Math.min(LONGEST_NAME, Math.floor(width / 5))),
  );
  const keys = keyHeadings(game);
  const grid = gridOf(
    record,
    keys ?? names,
    keys?.map((key, at) => `${key} ${names[at]}`),
  );
  grid[0][0] = 'Computer';
  return grid;
}

/** The keys alone label the rows, if that saves the table from scrolling. */
function fittedGrid(record: MatchRecord, width: number): string[][] {
  const named = namedGrid(record, width);
  const keys = keyHeadings(record.setup.game);
  const bare = keys && widthOfGrid(named) > width ? gridOf(record, keys) : named;
  return widthOfGrid(bare) <= width ? bare : named;
}

function widthOfGrid(grid: string[][]): number {
  return columnWidths(grid).reduce((total, cells) => total + cells + CELL_EDGES, 1);
}

function columnWidths(grid: string[][]): number[] {
  return grid[0].map((_, at) => Math.max(NARROWEST_CELL, widest(grid.map((row) => row[at]))));
}
