// A line of text being typed: its state, its keys and its view.
import { Box, Text } from 'ink';
import { graphemesOf } from '#report/columns.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import { Row } from '../components/layout.js';
import type { Binding, KeyTable } from '../screen.js';
import { tone } from '../theme.js';

/** The text, split at the cursor. */
export interface Field {
  readonly before: string;
  readonly after: string;
}

/** More code units than any one character takes, so that long text need not be taken apart. */
const LONGEST_CHARACTER = 32;
/** More than any window shows. */
const LONGEST_SHOWN = 400;
/** Spaces, commas and slashes part words, so that a path loses a folder at a time. */
const LAST_WORD = /[^\s,/\\]*[\s,/\\]*$/;
const FIRST_WORD = /^[\s,/\\]*[^\s,/\\]*/;

export const TYPE = {
  keys: ['text', 'paste', 'backspace', 'delete', 'ctrl+w', 'alt+backspace', 'ctrl+u', 'ctrl+k'],
  label: 'letters',
  does: 'type',
  about: 'Type or paste. Ctrl+W deletes a word, Ctrl+U to the start and Ctrl+K to the end',
  quiet: true,
  isTyped: true,
};
const CURSOR = {
  keys: ['left', 'right', 'home', 'end', 'ctrl+a', 'ctrl+e', 'alt+b', 'alt+f'],
  label: '←→',
  does: 'cursor',
  about: 'Move the cursor: by words with Ctrl or Alt, and to the ends with Ctrl+A and Ctrl+E',
  quiet: true,
};

/** Every key that edits. `edit` passes it on to `edited`. */
export const fieldKeys = <State, Action = never>(
  edit: Pick<Binding<State, Action>, 'update' | 'run'>,
): KeyTable<State, Action> => [TYPE, CURSOR].map((help) => ({ ...help, ...edit }));

export const fieldOf = (text: string): Field => ({ before: text, after: '' });

export const textOf = ({ before, after }: Field): string => before + after;

/** The field after one of its keys, which are those of readline. */
export function edited({ before, after }: Field, key: Key): Field {
  const character = graphemesOf(before.slice(-LONGEST_CHARACTER)).at(-1)?.length ?? 0;
  const next = graphemesOf(after.slice(0, LONGEST_CHARACTER)).at(0)?.length ?? 0;
  const word = LAST_WORD.exec(before.slice(-LONGEST_SHOWN))?.[0].length ?? 0;
  const nextWord = FIRST_WORD.exec(after)?.[0].length ?? 0;
  const [text, cursor] = [before + after, before.length];
  /** Without the text between these two places. */
  const cut = (from: number, to = from) => ({ before: text.slice(0, from), after: text.slice(to) });
  const edits: Partial<Record<string, Field>> = {
    left: cut(cursor - character),
    right: cut(cursor + next),
    'alt+b': cut(cursor - word),
    'alt+f': cut(cursor + nextWord),
    home: cut(0),
    'ctrl+a': cut(0),
    end: cut(text.length),
    'ctrl+e': cut(text.length),
    backspace: cut(cursor - character, cursor),
    delete: cut(cursor, cursor + next),
    'ctrl+w': cut(cursor - word, cursor),
    'alt+backspace': cut(cursor - word, cursor),
    'ctrl+u': cut(0, cursor),
    'ctrl+k': cut(cursor, text.length),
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
