import { COMMON, type KeyTable } from '../../input/key-table.js';

export const WELCOME_KEYS = {
  choose: { keys: ['enter'], does: 'start', about: 'Start, or open the analysis on its row' },
  move: COMMON.move,
  change: { keys: ['left', 'right'], does: 'change', about: 'Change the opponent or the rounds' },
  type: {
    keys: [...Array.from('0123456789'), 'backspace'],
    label: '0-9',
    about: 'Type a number of rounds',
  },
  analyse: { keys: ['a'], about: "Show the game's best play and rule table" },
  help: COMMON.help,
  back: COMMON.back,
  quit: COMMON.quit,
} satisfies KeyTable;
