import { COMMON, type KeyTable } from '../../input/key-table.js';

export const MENU_KEYS = {
  move: COMMON.move,
  leap: COMMON.leap,
  choose: COMMON.choose,
  analyse: { keys: ['a'], does: 'analyse', about: "Show the game's best play and rule table" },
  back: COMMON.back,
  help: COMMON.help,
  quit: { ...COMMON.quit, does: 'quit' },
} satisfies KeyTable;
