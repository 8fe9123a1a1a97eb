// A line of text being typed: its state, its keys and its view.
import { Box, Text } from 'ink';
import { graphemesOf } from '#report/columns.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import { tone } from '../theme.js';
import { Row } from './layout.js';

/** The text, split at the cursor. */
export interface Field {
  readonly before: string;
  readonly after: string;
}

/** More code units than any one character takes, so that long text need not be taken apart. */
const LONGEST_CHARACTER = 32;
/** More than any window shows. */
const LONGEST_SHOWN = 400;

export const TYPE = {
  keys: ['text', 'paste', 'backspace', 'delete', 'ctrl+u'],
  label: 'letters',
  about: 'Type or paste; Backspace deletes, and Ctrl+U clears',
};
export const CURSOR = {
  keys: ['left', 'right', 'home', 'end'],
  label: '←→',
  about: 'Move the cursor',
};

export const fieldOf = (text: string): Field => ({ before: text, after: '' });

export const textOf = ({ before, after }: Field): string => before + after;

/** The field after a key of TYPE or CURSOR. */
export function edited({ before, after }: Field, key: Key): Field {
  const previous = graphemesOf(before.slice(-LONGEST_CHARACTER)).at(-1) ?? '';
  const next = graphemesOf(after.slice(0, LONGEST_CHARACTER)).at(0) ?? '';
  const shorter = before.slice(0, before.length - previous.length);
  const edits: Partial<Record<string, Field>> = {
    backspace: { before: shorter, after },
    delete: { before, after: after.slice(next.length) },
    left: { before: shorter, after: previous + after },
    right: { before: before + next, after: after.slice(next.length) },
    home: { before: '', after: before + after },
    end: fieldOf(before + after),
    'ctrl+u': fieldOf(''),
  };
  const typed = key.text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ');
  return edits[key.name] ?? { before: before + typed, after };
}

/** The field with its cursor, which stays in view however long the text is. */
export function Input({ field, placeholder = '' }: { field: Field; placeholder?: string }) {
  const isEmpty = textOf(field) === '';
  return (
    <Box flexGrow={1} flexBasis={0} height={1}>
      <Text wrap="truncate-start">{field.before.slice(-LONGEST_SHOWN)}</Text>
      <Row>
        <Text {...tone.selected}>▏</Text>
      </Row>
      <Box flexGrow={1} flexBasis={field.after ? 6 : 0} flexShrink={0}>
        <Text wrap="truncate" dimColor={isEmpty}>
          {isEmpty ? placeholder : field.after.slice(0, LONGEST_SHOWN)}
        </Text>
      </Box>
    </Box>
  );
}
