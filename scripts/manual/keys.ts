import { markdownTable } from 'markdown-table';
import { everyBinding } from '../../test/support/scenes.js';

/** What the manual calls a screen, where that is not its route. */
const NAMES = {
  games: 'menu',
  welcome: 'before a match',
  pong: 'Pong browser',
  replay: 'Pong replay',
  listing: 'checked listing',
  program: 'checked program',
  verdict: "checked table, student's page",
  score: 'scorekeeper',
  editor: 'workshop',
  tournamentMatch: "tournament's match",
};
/** The page explains these itself. */
const EVERYWHERE = ['?', 'q'];

/** Each letter and sign that is a shortcut, and the screens on which it works. */
export async function keyTables() {
  const shortcuts = (await everyBinding()).filter(
    ({ keys: [key], isTyped, screen }) =>
      key?.length === 1 && !isTyped && ![...EVERYWHERE, '+'].includes(key) && screen !== 'question',
  );
  const letters = [...new Set(shortcuts.map(({ keys }) => keys[0]))].sort();
  const rows = letters.map((letter) => {
    const uses = shortcuts.filter(({ keys }) => keys[0] === letter);
    const screens = new Set(uses.map(({ screen }) => NAMES[screen] ?? screen));
    return [`\`${letter}\``, uses[0].does, [...screens].join(', ')];
  });
  return [markdownTable([['Key', 'Does', 'Where'], ...rows]), ''];
}
