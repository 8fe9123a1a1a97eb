import { Box, Text } from 'ink';
import Table from 'ink-table';
import { createContext, memo, use, type PropsWithChildren } from 'react';
import type { MatchRecord } from '../../domain/gestures/match.js';
import { pad, widest } from '../../format/columns.js';
import { gridOf, headingsOf } from '../../format/summary/grid.js';
import { centred, clip } from '../drawing/text.js';
import type { GridScroller } from '../hooks/scroller.js';
import { paintFor, theme } from '../theme.js';
import { useArea } from './area.js';
import { Lines } from './lines.js';

/** A cell's padding and the rule beside it. */
const CELL_EDGES = 3;
const NARROWEST_CELL = 3;
const LONGEST_NAME = 18;

/** The rows that a table needs with a rule between each two, the line above it included. */
export const ruledHeight = (gestures: number) => 2 * (gestures + 2) + 2;

/** The summary table. What does not fit scrolls between the headings and the totals. */
export function ScoreTable({ record, scroller }: { record: MatchRecord; scroller: GridScroller }) {
  const { width, height } = useArea();
  const grid = labelledGrid(record, width);
  const widths = columnWidths(grid);
  const [lastRow, lastColumn] = [grid.length - 1, widths.length - 1];

  const ruled = ruledHeight(lastRow - 1) <= height;
  const rowSizes = grid.slice(1, -1).map(() => 1);
  const columnSizes = widths.slice(1, -1).map((cells) => cells + CELL_EDGES);
  const fixedWidth = widths[0] + widths[lastColumn] + 2 * CELL_EDGES + 1;
  const between = (inner: number[], last: number) => [0, ...inner.map((at) => at + 1), last];
  const rows = between(scroller.rows.visible(rowSizes, height - 3), lastRow);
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
        <InkTable cells={cells} ruled={ruled} />
      </Box>
    </>
  );
}

/** Names stand beside the keys where there is room for that. */
function labelledGrid(record: MatchRecord, width: number): string[][] {
  const { game } = record.setup;
  const short = (name: string) => clip(name, Math.min(LONGEST_NAME, Math.floor(width / 5)));
  const headings = headingsOf(game).map(short);
  const lettered = headingsOf(game) !== game.gestures;
  const labels = lettered
    ? headings.map((key, at) => `${key} ${short(game.gestures[at])}`)
    : headings;
  const grid = gridOf(record, headings, labels);
  grid[0][0] = 'Computer';
  const needed = columnWidths(grid).reduce((total, cells) => total + cells + CELL_EDGES, 1);
  if (needed <= width || !lettered) return grid;
  return grid.map((row, at) =>
    at === 0 ? row.with(0, 'Comp.') : row.with(0, row[0].split(' ')[0]),
  );
}

function columnWidths(grid: string[][]): number[] {
  return grid[0].map((_, at) => Math.max(NARROWEST_CELL, widest(grid.map((row) => row[at]))));
}

const CellTexts = createContext<readonly string[]>([]);

/** ink-table measures with `.length`, so it gets numbered placeholders of the right widths. */
const InkTable = memo(
  function InkTable({ cells, ruled }: { cells: string[][]; ruled: boolean }) {
    const [columns, ...rows] = cells.map((row, y) =>
      row.map((cell, x) => (y * row.length + x).toString(36).padEnd(widest([cell]), '_')),
    );
    const data = rows.map((row) => Object.fromEntries(columns.map((key, x) => [key, row[x]])));
    return (
      <CellTexts value={cells.flat()}>
        <Table {...{ data, columns }} header={Cell} cell={Cell} skeleton={ruled ? Rule : Upright} />
      </CellTexts>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

function Cell({ children }: PropsWithChildren) {
  return (
    <Box flexShrink={0} paddingX={1}>
      <Text>{use(CellTexts)[Number.parseInt(children as string, 36)]}</Text>
    </Box>
  );
}

function Rule({ children }: PropsWithChildren) {
  return (
    <Box flexShrink={0}>
      <Text dimColor>{children}</Text>
    </Box>
  );
}

/** Leaving out the level rules doubles the rows that fit. */
function Upright({ children }: PropsWithChildren) {
  return <>{children === '│' && <Rule>{children}</Rule>}</>;
}
