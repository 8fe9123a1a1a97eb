import { CURSOR, TYPING } from '../../input/field.js';
import { COMMON, type KeyTable } from '../../input/key-table.js';

export const FEEDBACK_KEYS = {
  move: COMMON.move,
  leap: COMMON.leap,
  choose: COMMON.choose,
  help: COMMON.help,
  back: COMMON.back,
  quit: COMMON.quit,
} satisfies KeyTable;

export const FORM_KEYS = {
  type: TYPING,
  cursor: CURSOR,
  change: { keys: ['left', 'right'], does: 'choose', about: 'Choose an answer' },
  move: { ...COMMON.move, keys: ['up', 'down', 'tab'], label: '↑↓' },
  next: { keys: ['enter'], does: 'next', about: 'Go on to the next question' },
  save: { keys: ['enter'], does: 'save', about: 'Save' },
  back: COMMON.back,
} satisfies KeyTable;
