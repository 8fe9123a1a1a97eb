import type { GestureGame } from '../../../domain/gestures/game.js';
import { completions } from '../../../domain/gestures/talker.js';
import { LIMITS } from '../../../domain/limits.js';
import { listed, quoted } from '../../../domain/words.js';
import type { Key } from '../../../platform/terminal/key-decoder.js';
import { edited, fieldOf, textOf } from '../../input/field.js';
import { moved, turned } from '../../input/key-table.js';

const PAGE = 10;

/** The gesture being pointed at, among those that the typed letters allow. */
export interface Picker {
  readonly typed: string;
  readonly choices: readonly number[];
  readonly selected: number | undefined;
  /** Why the last key threw nothing. */
  readonly hint?: string;
}

export function pickerAt(game: GestureGame, gesture: number): Picker {
  return { typed: '', choices: [...game.gestures.keys()], selected: gesture };
}

export function withPointerMoved({ typed, choices, selected }: Picker, key: Key): Picker {
  if (selected === undefined) return { typed, choices, selected };
  const jumped = choices[moved(choices.indexOf(selected), key, choices.length, PAGE)];
  const isArrow = ['up', 'down', 'left', 'right'].includes(key.name);
  return { typed, choices, selected: isArrow ? turned(choices, selected, key) : jumped };
}

export function withLetter(game: GestureGame, picker: Picker, key: Key): Picker {
  const typed = textOf(edited(fieldOf(picker.typed), key)).slice(0, 2 * LIMITS.nameLength);
  const choices = completions(game, typed);
  return { typed, choices, selected: choices.at(0) };
}

export function withWrongKey(game: GestureGame, picker: Picker, { text }: Key): Picker {
  const key = /^[\p{L}\p{N}\p{P}\p{S}]$/u.test(text) ? quoted(text) : 'That';
  return { ...picker, hint: `${key} is no gesture. Press ${listed(game.keys, 'or')}, or use ←→.` };
}

export function withWrongName(game: GestureGame, { typed }: Picker): Picker {
  return { ...pickerAt(game, 0), hint: `${quoted(typed)} is no gesture.` };
}
