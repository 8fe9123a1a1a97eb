import { CURSOR, TYPING } from '../../input/field.js';
import { ARROWS, COMMON, type KeyTable } from '../../input/key-table.js';

/** These work in the list and in a replay alike. */
const TOOLS = {
  goTo: { keys: [':', 'g'], label: ':', does: 'go to', about: 'Go to a game', listed: true },
  filter: {
    keys: ['/', 'f'],
    label: '/',
    does: 'filter',
    about: 'Filter by winner or opening',
    listed: true,
  },
  copy: { keys: ['c'], does: 'copy', about: 'Copy this game', listed: true },
  actions: { ...COMMON.actions, keys: ['tab', 'enter'], label: 'tab', does: 'more' },
  random: { keys: ['r'], does: 'random', about: 'Pick a game at random', listed: true },
  lengths: { keys: ['l'], does: 'lengths', about: 'Chart the games by length', listed: true },
  setCups: { keys: ['n'], about: 'Type a number of cups', listed: true },
  houseRules: { keys: ['h'], about: 'Choose the house rules', listed: true },
  save: { keys: ['s'], about: 'Save this game to a file', listed: true },
} satisfies KeyTable;

export const BROWSER_KEYS = {
  cups: { keys: ['left', 'right'], does: 'cups', about: 'One cup fewer or more', quick: true },
  replay: { keys: ['enter'], does: 'replay', about: 'Step through this game' },
  ...TOOLS,
  scroll: COMMON.scroll,
  jump: COMMON.jump,
  help: COMMON.help,
  unfilter: { keys: ['escape'], does: 'all', about: 'Show all games again', listed: true },
  back: COMMON.back,
  quit: COMMON.quit,
} satisfies KeyTable;

export const REPLAY_KEYS = {
  step: {
    keys: [...ARROWS, ' '],
    label: '←→',
    does: 'step',
    about: 'Step back or on',
    quick: true,
  },
  next: { keys: ['enter'], does: 'next', about: 'Step on; at the end, list the actions' },
  jump: { ...COMMON.jump, about: 'Jump ten turns, or to either end' },
  ...TOOLS,
  help: COMMON.help,
  back: COMMON.back,
  quit: COMMON.quit,
} satisfies KeyTable;

const CANCEL = { keys: ['escape'], does: 'cancel', about: 'Cancel' };

export const PROMPT_KEYS = {
  type: TYPING,
  cursor: CURSOR,
  accept: { keys: ['enter'], does: 'go', about: 'Go there' },
  cancel: CANCEL,
} satisfies KeyTable;

export const FILTER_KEYS = {
  winner: { keys: ['up', 'down', 'tab'], label: '↑↓', does: 'winner', about: 'Change the winner' },
  turns: {
    keys: ['left', 'right'],
    does: 'opening',
    about: 'Take a turn off the opening, or add the next one of the selected game',
  },
  type: { ...TYPING, quick: false },
  accept: { keys: ['enter'], does: 'keep', about: 'Keep this filter' },
  cancel: CANCEL,
} satisfies KeyTable;

export const LENGTH_KEYS = {
  move: { keys: ARROWS, label: '←→', does: 'length', about: 'Point at a length', quick: true },
  jump: COMMON.jump,
  help: COMMON.help,
  back: { ...COMMON.back, keys: ['escape', 'enter'], label: 'esc' },
  quit: COMMON.quit,
} satisfies KeyTable;
