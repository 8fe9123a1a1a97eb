import { Box, Text } from 'ink';
import Table from 'ink-table';
import { createContext, memo, use, type PropsWithChildren } from 'react';
import { widthOf } from '../../format/columns.js';
import { theme } from '../theme.js';

interface Props {
  /** Coloured and padded already. The first row is the heading. */
  readonly cells: readonly (readonly string[])[];
  /** Whether a rule runs between each two rows. Leaving those out doubles the rows that fit. */
  readonly ruled: boolean;
}

const CellTexts = createContext<readonly string[]>([]);

/** ink-table measures with `.length`, so it gets numbered placeholders of the right widths. */
function Grid({ cells, ruled }: Props) {
  const [columns, ...rows] = cells.map((row, y) =>
    row.map((cell, x) => (y * row.length + x).toString(36).padEnd(widthOf(cell), '_')),
  );
  const data = rows.map((row) => Object.fromEntries(columns.map((key, x) => [key, row[x]])));
  const edge = ([left, cross, right]: string) => {
    const spans = columns.map((key) => '─'.repeat(key.length + 2));
    return !ruled && <Text>{theme.quiet(left + spans.join(cross) + right)}</Text>;
  };
  return (
    <Box flexDirection="column" flexShrink={0}>
      {edge('┌┬┐')}
      <CellTexts value={cells.flat()}>
        <Table {...{ data, columns }} header={Cell} cell={Cell} skeleton={ruled ? Rule : Upright} />
      </CellTexts>
      {edge('└┴┘')}
    </Box>
  );
}

/** It is slow to lay out, so it is redrawn only when a cell changes. */
export const InkGrid = memo(Grid, (was, now) => JSON.stringify(was) === JSON.stringify(now));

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

function Upright({ children }: PropsWithChildren) {
  return <>{children === '│' && <Rule>{children}</Rule>}</>;
}
