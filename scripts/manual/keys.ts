import { markdownTable } from 'markdown-table';
import { labelOf } from '#ui/key-help.js';
import { EVERYWHERE } from '#ui/keys.js';
import { FORM_KEYS } from '#ui/screens/form.js';
import { ANALYSIS_KEYS } from '#features/analysis/screens/analysis.js';
import { HISTORY_KEYS } from '#features/history/screens/screen.js';
import { CHALLENGE_KEYS } from '#features/play/screens/challenge.js';
import { SUMMARY_KEYS } from '#features/play/screens/summary/screen.js';
import { NAMING_KEYS, throwKeys, twoHandedKeys } from '#features/play/screens/throw/screen.js';
import { WELCOME_KEYS } from '#features/play/screens/welcome/screen.js';
import { BROWSER_KEYS, REPLAY_KEYS } from '#features/pong/screens/browser.js';
import { FILTER_KEYS } from '#features/pong/screens/filter.js';
import { ODDS_KEYS } from '#features/pong/screens/odds.js';
import { scoreKeys } from '#features/pong/screens/score.js';
import { TOURNAMENT_KEYS } from '#features/tournament/screens/setup.js';
import { STANDINGS_KEYS } from '#features/tournament/screens/standings.js';
import { ADVICE_KEYS } from '#features/workshop/screens/advice.js';
import { EDITOR_KEYS } from '#features/workshop/screens/editor.js';
import { MENU_KEYS } from '#app/menu/screen.js';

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
    return [`## ${screen}`, '', markdownTable([['Key', 'Does'], ...rows]), ''];
  });
}
