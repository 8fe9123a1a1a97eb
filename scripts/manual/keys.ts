import { markdownTable } from '../../source/format/markdown.js';
import { EVERYWHERE, labelOf } from '../../source/ui/keys.js';
import { ANALYSIS_KEYS } from '../../source/ui/screens/analysis.js';
import { CHALLENGE_KEYS } from '../../source/ui/screens/challenge.js';
import { FORM_KEYS } from '../../source/ui/screens/form.js';
import { HISTORY_KEYS } from '../../source/ui/screens/history/screen.js';
import { MENU_KEYS } from '../../source/ui/screens/menu/screen.js';
import { BROWSER_KEYS, REPLAY_KEYS } from '../../source/ui/screens/pong/browser.js';
import { FILTER_KEYS } from '../../source/ui/screens/pong/filter.js';
import { ODDS_KEYS } from '../../source/ui/screens/pong/odds.js';
import { scoreKeys } from '../../source/ui/screens/pong/score.js';
import { SUMMARY_KEYS } from '../../source/ui/screens/summary/screen.js';
import { NAMING_KEYS, throwKeys, twoHandedKeys } from '../../source/ui/screens/throw/screen.js';
import { TOURNAMENT_KEYS } from '../../source/ui/screens/tournament/setup.js';
import { STANDINGS_KEYS } from '../../source/ui/screens/tournament/standings.js';
import { WELCOME_KEYS } from '../../source/ui/screens/welcome/screen.js';
import { ADVICE_KEYS } from '../../source/ui/screens/workshop/advice.js';
import { EDITOR_KEYS } from '../../source/ui/screens/workshop/editor.js';

const TABLES = {
  Everywhere: EVERYWHERE,
  Menu: MENU_KEYS,
  Welcome: WELCOME_KEYS,
  'Throw screen': throwKeys(['r', 'p', 's']),
  'Throw screen, above nine gestures': NAMING_KEYS,
  'Throw screen, for two people': twoHandedKeys([[...'asd'], [...'jkl']]),
  Summary: SUMMARY_KEYS,
  Analysis: ANALYSIS_KEYS,
  Challenge: CHALLENGE_KEYS,
  Workshop: EDITOR_KEYS,
  'Workshop advice': ADVICE_KEYS,
  'Pong browser': BROWSER_KEYS,
  'Pong replay': REPLAY_KEYS,
  'Pong filter': FILTER_KEYS,
  'Pong odds': ODDS_KEYS,
  'Pong score': scoreKeys(5),
  Tournament: TOURNAMENT_KEYS,
  Standings: STANDINGS_KEYS,
  History: HISTORY_KEYS,
  Forms: FORM_KEYS,
};

export function keyTables() {
  return Object.entries(TABLES).flatMap(([screen, table]) => {
    const rows = table.map((binding) => [`\`${labelOf(binding)}\``, binding.about]);
    return [
      `### ${screen}`,
      '',
      ...markdownTable([['Key', 'Does'], ...rows], ['left', 'left']),
      '',
    ];
  });
}
