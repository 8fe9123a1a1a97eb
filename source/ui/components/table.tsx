// A ruled table of figures, drawn by ink-table. What does not fit scrolls between the headings
// and the totals.
import { Text } from 'ink';
import InkTable from 'ink-table';
import { createContext, memo, use, type PropsWithChildren } from 'react';
import { widest } from '#report/columns.js';
import type { Grid } from '#report/model.js';
import type { Size } from '#platform/terminal/painter.js';
import { tone, type Tone } from '../theme.js';
import { Row, Stack } from './layout.js';
import { useVisible } from './scroll.js';
import { Line } from './text.js';

/** Headings first and totals last, in the rows and in each row. */

/** A cell's padding and the rule beside it. */
const CELL_EDGES = 3;
const NARROWEST_CELL = 3;
/** The caption, the headings, the totals, and a rule above and below. */
const FIXED_ROWS = 5;

const widthsOf = (grid: Grid) =>
  grid[0].map((_, at) => Math.max(NARROWEST_CELL, widest(grid.map((row) => row[at]))));

export const widthOfTable = (grid: Grid) =>
  widthsOf(grid).reduce((total, width) => total + width + CELL_EDGES, 1);

/** With a rule between each two rows. Leaving those out doubles the rows that fit. */
export const ruledHeight = (grid: Grid) => 2 * grid.length + 2;

interface Props {
  readonly grid: Grid;
  /** Above the headings. */
  readonly caption: string;
  readonly toneOf: (figure: number) => Tone;
  readonly room: Size;
}

export function Table({ grid, caption, toneOf, room }: Props) {
  const widths = widthsOf(grid);
  const [lastRow, lastColumn] = [grid.length - 1, widths.length - 1];
  const inner = widths.slice(1, -1).map((width) => width + CELL_EDGES);
  const outer = widths[0] + widths[lastColumn] + 2 * CELL_EDGES + 1;
  const between = (shown: number[], last: number) => [0, ...shown.map((at) => at + 1), last];
  const heights = Array<number>(lastRow - 1).fill(1);
  const rows = between(useVisible('y', heights, room.height - FIXED_ROWS), lastRow);
  const columns = between(useVisible('x', inner, room.width - outer), lastColumn);

  function cellAt(row: number, column: number): CellContent {
    const text = grid[row][column];
    const isTotal = row === lastRow || column === lastColumn;
    const figureTone = isTotal ? tone.strong : toneOf(Number(text));
    return {
      text,
      column,
      width: widths[column],
      tone: row && column ? figureTone : tone.selected,
    };
  }
  const isRuled = ruledHeight(grid) <= room.height;
  return (
    <Stack alignItems="center">
      <Line>
        <Text {...tone.selected}>{caption}</Text>
        {columns.length < widths.length &&
          `  ←→ ${columns.length - 2} of ${lastColumn - 1} columns`}
        {rows.length < grid.length && `  ↑↓ ${rows.length - 2} of ${lastRow - 1} rows`}
      </Line>
      <Cells
        // ink-table keeps the skeleton that it was first given.
        key={String(isRuled)}
        cells={rows.map((row) => columns.map((column) => cellAt(row, column)))}
        isRuled={isRuled}
      />
    </Stack>
  );
}

interface CellContent {
  readonly text: string;
  readonly column: number;
  readonly width: number;
  readonly tone: Tone;
}

const Contents = createContext<readonly CellContent[]>([]);

/** ink-table measures with `.length`, so it gets numbered placeholders of the right widths. */
function AllCells({ cells, isRuled }: { cells: CellContent[][]; isRuled: boolean }) {
  const [columns, ...rows] = cells.map((row, y) =>
    row.map(({ width }, x) => (y * row.length + x).toString(36).padEnd(width, '_')),
  );
  const data = rows.map((row) => Object.fromEntries(columns.map((key, x) => [key, row[x]])));
  const edge = ([left, cross, right]: string) =>
    left + columns.map((key) => '─'.repeat(key.length + 2)).join(cross) + right;
  const skeleton = isRuled ? Rule : Upright;
  return (
    <Stack>
      {!isRuled && <Rule>{edge('┌┬┐')}</Rule>}
      <Contents value={cells.flat()}>
        <InkTable data={data} columns={columns} header={Cell} cell={Cell} skeleton={skeleton} />
      </Contents>
      {!isRuled && <Rule>{edge('└┴┘')}</Rule>}
    </Stack>
  );
}

/** They are slow to lay out, so they are drawn again only when one changes. */
const Cells = memo(AllCells, (was, now) => JSON.stringify(was) === JSON.stringify(now));

function Cell({ children: placeholder }: PropsWithChildren) {
  const { text, column, width, tone } = use(Contents)[Number.parseInt(placeholder as string, 36)];
  return (
    <Row width={width + 2} paddingX={1} justifyContent={column === 0 ? 'flex-start' : 'flex-end'}>
      <Text {...tone}>{text}</Text>
    </Row>
  );
}

function Rule({ children }: PropsWithChildren) {
  return (
    <Row>
      <Text {...tone.quiet}>{children}</Text>
    </Row>
  );
}

function Upright({ children }: PropsWithChildren) {
  return <>{children === '│' && <Rule>{children}</Rule>}</>;
}
