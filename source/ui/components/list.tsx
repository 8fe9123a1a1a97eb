// The one way to show a list: ink-select-input draws the rows and the pointer.
import { Box, Text } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import type { ReactNode } from 'react';
import { tone } from '../theme.js';
import { FILL, Measured, Row } from './layout.js';

export const POINTER_WIDTH = 2;

/** The pointer shows the selection where there is no colour. */
export function Pointer({ isSelected }: IndicatorProps) {
  return <Row width={POINTER_WIDTH}>{isSelected && <Text {...tone.selected}>❯</Text>}</Row>;
}

/** The text of a row, or of a cell in one. */
export function Label({ isSelected, children }: { isSelected?: boolean; children: ReactNode }) {
  return (
    <Text wrap="truncate" {...(isSelected && tone.selected)}>
      {children}
    </Text>
  );
}

/** A row as plain text, or as anything one line high. */
type RowAt = (index: number, isSelected: boolean) => ReactNode;

function Item({ isSelected = false, ...item }: ItemProps) {
  const { value, row } = item as ItemProps & { value: number; row: RowAt };
  const content = row(value, isSelected);
  return (
    <Box {...FILL} height={1}>
      {typeof content === 'string' ? <Label isSelected={isSelected}>{content}</Label> : content}
    </Box>
  );
}

interface Props {
  readonly count: number;
  readonly selected: number;
  readonly children: RowAt;
}

interface ChoicesProps extends Props {
  /** The most rows to show at once. */
  readonly limit?: number;
  /** With these, the list reads the keys that the Shell forwards to Ink. */
  readonly onChoose?: (index: number) => void;
  readonly onMove?: (index: number) => void;
}

/** A list as tall as its rows. */
export function Choices(props: ChoicesProps) {
  const { count, selected, limit, onChoose, onMove, children: row } = props;
  return (
    <SelectInput
      // It reads `initialIndex` only once, so a pointer that a reducer moved starts it afresh.
      key={`${selected} ${count} ${limit ?? ''}`}
      items={Array.from({ length: count }, (_, value) => ({ label: '', value, row }))}
      initialIndex={selected}
      limit={limit}
      isFocused={onChoose !== undefined}
      onSelect={({ value }) => onChoose?.(value)}
      onHighlight={({ value }) => onMove?.(value)}
      indicatorComponent={Pointer}
      itemComponent={Item}
    />
  );
}

/** A list that fills the room left, and keeps the selected row in view. Only that much is drawn. */
export function List({ count, selected, children: row }: Props) {
  return (
    <Measured>
      {({ height }) => {
        const first = firstShown(selected, count, height);
        return (
          <Choices count={Math.min(count, height)} selected={selected - first}>
            {(index, isSelected) => row(first + index, isSelected)}
          </Choices>
        );
      }}
    </Measured>
  );
}

/** The first of the rows that fit, such that the selected one is as near the middle as can be. */
export function firstShown(selected: number, count: number, room: number): number {
  return Math.max(0, Math.min(selected - (room >> 1), count - room));
}
