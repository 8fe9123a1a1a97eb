import { markdownTable } from '../../source/format/markdown.js';
import { EVERYWHERE, labelOf } from '../../source/ui/input/key-table.js';
import { ANALYSIS_KEYS } from '../../source/ui/screens/analysis/keys.js';
import { FORM_KEYS } from '../../source/ui/screens/feedback/keys.js';
import { HISTORY_KEYS } from '../../source/ui/screens/history/keys.js';
import { MENU_KEYS } from '../../source/ui/screens/menu/keys.js';
import { BROWSER_KEYS, FILTER_KEYS, REPLAY_KEYS } from '../../source/ui/screens/pong/keys.js';
import { SUMMARY_KEYS } from '../../source/ui/screens/summary/keys.js';
import { NAMING_KEYS, THROW_KEYS } from '../../source/ui/screens/throw/keys.js';
import { WELCOME_KEYS } from '../../source/ui/screens/welcome/keys.js';

const TABLES = {
  Everywhere: EVERYWHERE,
  Menu: MENU_KEYS,
  Welcome: WELCOME_KEYS,
  'Throw screen': THROW_KEYS,
  'Throw screen, above nine gestures': NAMING_KEYS,
  Summary: SUMMARY_KEYS,
  Analysis: ANALYSIS_KEYS,
  'Pong browser': BROWSER_KEYS,
  'Pong replay': REPLAY_KEYS,
  'Pong filter': FILTER_KEYS,
  History: HISTORY_KEYS,
  'Feedback form': FORM_KEYS,
};

export function keyTables() {
  return Object.entries(TABLES).flatMap(([screen, table]) => {
    const rows = Object.values(table).map((binding) => [`\`${labelOf(binding)}\``, binding.about]);
    return [
      `### ${screen}`,
      '',
      ...markdownTable([['Key', 'Does'], ...rows], ['left', 'left']),
      '',
    ];
  });
}
