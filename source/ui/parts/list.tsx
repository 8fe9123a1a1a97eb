// A list with a pointer. A screen's state has the selected row, and ink-select-input draws the rows.
import { Box, Text } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import type { ReactNode } from 'react';
import { FILL, Measured, Row } from '../components/layout.js';
import { useFocus } from '../context.js';
import { clampIndex, MOVE } from '../keys.js';
import type { Binding } from '../screen.js';
import { tone } from '../theme.js';

export const POINTER_WIDTH = 2;

/** The pointer stops at the ends, so that the wheel does not spin it round. */
export function listKey<State extends { readonly selected: number }>(
  count: number,
): Binding<State> {
  return {
    ...MOVE,
    when: count > 0,
    update(state, key, page) {
      const selected = clampIndex(state.selected, key, count, page);
      return selected === state.selected ? state : { ...state, selected };
    },
  };
}

/** The pointer shows the selection where there is no colour. It fades while the keys are elsewhere. */
export function Pointer({ isSelected }: IndicatorProps) {
  const mark = useFocus() ? <Text {...tone.selected}>❯</Text> : <Text {...tone.quiet}>›</Text>;
  return <Row width={POINTER_WIDTH}>{isSelected && mark}</Row>;
}

/** The text of a row, or of a cell in one. */
export function Label({ isSelected, children }: { isSelected?: boolean; children: ReactNode }) {
  const lit = useFocus() ? tone.selected : tone.strong;
  return (
    <Text wrap="truncate" {...(isSelected && lit)}>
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
  /** The most rows to show. Without it, the list fills the room that is left. */
  readonly height?: number;
  readonly children: RowAt;
}

/** It keeps the selected row in view, and only what is in view is drawn. */
export function List(props: Props) {
  const { count, selected, height, children: row } = props;
  if (height === undefined)
    return <Measured>{(room) => <List {...props} height={room.height} />}</Measured>;
  const items = inView(selected, count, height).map((value) => ({ label: '', value, row }));
  const index = items.findIndex(({ value }) => value === selected);
  return (
    <SelectInput
      // It reads `initialIndex` only once, so a pointer that has moved starts it afresh.
      key={`${selected} ${index} ${items.length}`}
      items={items}
      initialIndex={index}
      isFocused={false}
      indicatorComponent={Pointer}
      itemComponent={Item}
    />
  );
}

/** The indices of the rows that fit, such that the selected one is as near the middle as can be. */
export function inView(selected: number, count: number, room: number): number[] {
  const length = Math.min(count, Math.max(1, room));
  const first = Math.max(0, Math.min(selected - (length >> 1), count - length));
  return Array.from({ length }, (_, at) => first + at);
}
