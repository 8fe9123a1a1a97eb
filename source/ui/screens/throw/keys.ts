import { ARROWS, COMMON, type KeyTable } from '../../input/key-table.js';

// Any letter may be a gesture, so no letter is a command. Everything is quick: no throw may lag.
const ALWAYS = {
  table: { keys: ['tab'], does: 'table', about: 'Show or hide the table so far' },
  help: { ...COMMON.help, does: 'rules', about: 'Show the rules and the keys' },
  pause: { keys: ['escape'], does: 'pause', about: 'Pause: go on, finish now, or leave' },
} satisfies KeyTable;

export const THROW_KEYS = {
  type: { keys: ['text'], label: 'letters', does: 'throw', about: 'Throw a gesture', quick: true },
  pick: { keys: ARROWS, label: '←→', does: 'pick', about: 'Point at a gesture', quick: true },
  confirm: { keys: ['enter'], does: 'throw', about: 'Throw that gesture', quick: true },
  ...ALWAYS,
} satisfies KeyTable;

/** For games with too many gestures for single keys. */
export const NAMING_KEYS = {
  type: {
    keys: ['text', 'backspace', 'ctrl+u'],
    label: 'letters',
    does: 'find',
    about: 'Narrow the list of names; Backspace widens it',
    quick: true,
  },
  pick: { ...THROW_KEYS.pick, keys: [...ARROWS, ...COMMON.jump.keys], label: '↑↓' },
  confirm: THROW_KEYS.confirm,
  ...ALWAYS,
} satisfies KeyTable;
