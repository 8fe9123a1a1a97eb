import { CAPTURE_KEYS } from '../../hooks/capture.js';
import { ARROWS, COMMON, type KeyTable } from '../../input/key-table.js';

export const SUMMARY_KEYS = {
  actions: COMMON.actions,
  // First among the actions, so that somebody still hammering Enter does not lose the table.
  page: { keys: ['tab', 'h'], label: 'tab', does: 'habits', about: 'Your habits', listed: true },
  again: { keys: ['n'], does: 'new match', about: 'Play again', listed: true },
  ...CAPTURE_KEYS,
  scroll: {
    keys: [...ARROWS, ...COMMON.jump.keys],
    label: '↑↓←→',
    about: 'Scroll what does not fit',
    quick: true,
  },
  help: COMMON.help,
  back: COMMON.back,
  quit: COMMON.quit,
} satisfies KeyTable;
