import { ARROWS, COMMON, type KeyTable } from '../../input/key-table.js';

export const ANALYSIS_KEYS = {
  page: {
    keys: ['enter', 'tab'],
    label: 'enter',
    does: 'other page',
    about: 'Switch between the best play and the rule table',
  },
  scroll: { ...COMMON.scroll, keys: ARROWS },
  jump: COMMON.jump,
  help: COMMON.help,
  back: COMMON.back,
  quit: COMMON.quit,
} satisfies KeyTable;
