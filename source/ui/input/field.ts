import { widthOf } from '../../format/columns.js';
import type { Key } from '../../platform/terminal/key-decoder.js';
import { charactersOf } from '../drawing/text.js';
import { theme } from '../theme.js';
import type { Binding } from './key-table.js';

/** A line of text being typed, split at the cursor. */
export interface Field {
  readonly before: string;
  readonly after: string;
}

/** More code units than any one character takes, so that long text need not be taken apart. */
const MARGIN = 32;

export const TYPING = {
  keys: ['text', 'paste', 'backspace', 'delete', 'ctrl+u'],
  label: 'letters',
  about: 'Type or paste; Backspace rubs out, and Ctrl+U clears',
  quick: true,
} satisfies Binding;

export const CURSOR = {
  keys: ['left', 'right', 'home', 'end'],
  label: '←→',
  about: 'Move the cursor',
  quick: true,
} satisfies Binding;

export const fieldOf = (text: string): Field => ({ before: text, after: '' });

export const textOf = ({ before, after }: Field): string => before + after;

export function edited(field: Field, key: Key): Field {
  const { before, after } = field;
  const previous = charactersOf(before.slice(-MARGIN)).at(-1) ?? '';
  const next = charactersOf(after.slice(0, MARGIN)).at(0) ?? '';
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

/** The field with its cursor, slid sideways as far as it takes to keep the cursor in view. */
export function fieldLine({ before, after }: Field, width: number): string {
  const shown = charactersOf(before.slice(-MARGIN * width)).slice(-width);
  const room = width - (after ? 6 : 2);
  while (shown.length > 0 && widthOf(shown.join('')) > room) shown.shift();
  const tail = shown.join('');
  return `${tail === before ? '' : '…'}${tail}${theme.selected('▏')}${after.slice(0, MARGIN * width)}`;
}
