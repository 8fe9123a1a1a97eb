// Rows of which some have a "‹ value ›" that ←→ change, and some lead on with Enter.
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { widest } from '#report/columns.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import { Row } from '../components/layout.js';
import { CHANGE, CHOOSE } from '../keys.js';
import type { KeyContext, KeyTable } from '../screen.js';
import { tone } from '../theme.js';
import { Label, List, listKey } from './list.js';

export interface Setting<State, Action = never> {
  readonly label: string;
  readonly value?: string;
  /** At the right of the row. */
  readonly aside?: ReactNode;
  /** It has a blank line above it. */
  readonly isApart?: boolean;
  /** The state after ← or →. */
  readonly change?: (key: Key) => State;
  /** For a value that can also be typed. */
  readonly number?: { readonly now: number; readonly most: number; set(typed: number): State };
  readonly choose?: (context: Omit<KeyContext<State, Action>, 'state'>) => void | Promise<void>;
}

export interface SettingsState {
  readonly selected: number;
  /** The row whose number is being typed. In any other, a digit starts a new number. */
  readonly typing?: number;
}

/** The rows are those of this state. */
export function settingsKeys<State extends SettingsState, Action>(
  rows: readonly Setting<State, Action>[],
  { selected, typing }: State,
): KeyTable<State, Action> {
  const { change, number, choose } = rows[selected];
  const move = listKey<State>(rows.length);
  function type(state: State, key: Key): State {
    if (!number) return state;
    const digits = typing === selected || key.name === 'backspace' ? String(number.now) : '';
    const typed = Number(key.name === 'backspace' ? digits.slice(0, -1) : digits + key.text);
    return { ...number.set(Math.min(typed, number.most)), typing: selected };
  }
  return [
    { ...move, update: (state, key, page) => stopTyping(move.update?.(state, key, page) ?? state) },
    {
      ...CHANGE,
      when: change !== undefined,
      update: (state, key) => stopTyping(change?.(key) ?? state),
    },
    { ...CHOOSE, when: choose !== undefined, run: choose },
    {
      keys: [...Array.from('0123456789'), 'backspace'],
      label: '0-9',
      does: 'type',
      about: 'Type a number',
      isTyped: true,
      when: number !== undefined,
      update: type,
    },
  ];
}

const stopTyping = <State extends SettingsState>(state: State): State =>
  state.typing === undefined ? state : { ...state, typing: undefined };

export const inMarks = (value: string) => `‹ ${value} ›`;

interface Props {
  readonly rows: readonly Pick<Setting<unknown>, 'label' | 'value' | 'aside' | 'isApart'>[];
  readonly selected: number;
  readonly height?: number;
  /** For values that change in width, with something beside them that should keep still. */
  readonly valueWidth?: number;
}

export function Settings({ rows, selected, height, valueWidth }: Props) {
  const lines = rows.flatMap((row, at) => (row.isApart && at > 0 ? [undefined, row] : row));
  const labelWidth =
    widest(rows.flatMap(({ label, value }) => (value === undefined ? [] : label))) + 2;
  function line(at: number, isSelected: boolean) {
    const { label = '', value, aside } = lines[at] ?? {};
    const hasValue = value !== undefined;
    return (
      <>
        <Box
          {...(hasValue ? { width: labelWidth, flexShrink: valueWidth ? 1 : 0 } : { flexGrow: 1 })}
        >
          <Label isSelected={isSelected}>{label}</Label>
        </Box>
        {hasValue && (
          <Box width={valueWidth} flexShrink={valueWidth ? 0 : 1}>
            <Label isSelected={isSelected}>{inMarks(value)}</Label>
          </Box>
        )}
        {typeof aside === 'string' ? (
          <Row marginLeft={1}>
            <Text {...tone.quiet}>{aside}</Text>
          </Row>
        ) : (
          aside
        )}
      </>
    );
  }
  return (
    <List count={lines.length} selected={lines.indexOf(rows[selected])} height={height}>
      {line}
    </List>
  );
}
