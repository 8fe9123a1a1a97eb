import { CAPTURE_KEYS } from '../../hooks/capture.js';
import { COMMON, type KeyTable } from '../../input/key-table.js';

export const HISTORY_KEYS = {
  actions: COMMON.actions,
  page: {
    keys: ['left', 'right', 'tab'],
    label: '←→',
    does: 'page',
    about: 'Matches, lifetime results, or the latest table of each game',
  },
  open: { keys: ['o'], does: 'open', about: 'Open the summary', listed: true },
  resume: { keys: ['r'], does: 'resume', about: 'Resume', listed: true },
  ...CAPTURE_KEYS,
  remove: { keys: ['d', 'delete'], label: 'd', does: 'remove', about: 'Remove', listed: true },
  scroll: COMMON.scroll,
  jump: COMMON.jump,
  help: COMMON.help,
  back: COMMON.back,
  quit: COMMON.quit,
} satisfies KeyTable;
