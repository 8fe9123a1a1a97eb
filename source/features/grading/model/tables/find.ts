// Finds the summary tables in a text, and tells their games from their headings.
import type { GestureGame } from '#domain/gestures/game.js';
import { GridReader, TOTAL } from './grid.js';
import { textOfMarkup } from './markup.js';
import { inJson, inListForm } from './own-formats.js';
import type { Found } from './table.js';
import { phraseOf, tokensOf, type Token } from './tokens.js';

/** How far a title stands above its table, or a CSV file's "Game" beneath it, in tokens. */
const NEAR = 50;

/** `games` are in the order of preference. The first is taken as named if `isChosen`. */
export function findTables(
  written: string,
  games: readonly GestureGame[],
  isChosen = false,
): Found[] {
  const text = textOfMarkup(written) ?? written;
  const tokens = tokensOf(text);
  const readers = games.map((game) => new GridReader(game, tokens));
  const found = [...inJson(written, games), ...inListForm(text, games)];
  let lastEnd = 0;
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at].kind !== 'word') continue;
    const fits = readers.flatMap((reader) => reader.read(at) ?? []);
    const most = Math.max(...fits.map(({ table }) => table.columns.length));
    const readings = fits
      .filter(({ table }) => table.columns.length === most)
      .map(({ table, end }) => {
        const isTheChosen = isChosen && table.game === games[0];
        const above = tokens.slice(Math.max(lastEnd, at - NEAR), at);
        return {
          table,
          end,
          naming: isTheChosen
            ? Infinity
            : namingOf(table.game, above, tokens.slice(end, end + NEAR)),
        };
      })
      // A few gestures are in many large games, so only a name tells which.
      .filter(({ table, naming }) => naming > 0 || most === table.game.gestures.length)
      .sort((a, b) => b.naming - a.naming);
    if (readings.length > 0) {
      found.push({ line: tokens[at].line, readings: readings.map(({ table }) => table) });
      lastEnd = readings[0].end;
      at = lastEnd - 1;
    } else if (
      isRowOfTotals(tokens, at) &&
      !(found.at(-1)?.readings.at(0)?.defect && at < lastEnd + NEAR)
    ) {
      found.push({ line: tokens[at].line, readings: [] });
    }
  }
  return found.sort((a, b) => a.line - b.line);
}

/** The length of the game's name if it stands near the table, so that the fullest name counts most. */
function namingOf(game: GestureGame, above: readonly Token[], beneath: readonly Token[]): number {
  const name = phraseOf(tokensOf(game.name));
  const has = (tokens: readonly Token[], phrase: string) =>
    ` ${phraseOf(tokens)} `.includes(` ${phrase} `);
  return has(above, name) || has(beneath, `game ${name}`) ? name.length : 0;
}

/** "Tot 2 6 6 14/100", which shows that a table ends here even if its headings are not understood. */
function isRowOfTotals(tokens: readonly Token[], at: number): boolean {
  const rowAbove = tokens.slice(Math.max(0, at - 3), at).filter(({ kind }) => kind === 'number');
  if (!TOTAL.test(tokens[at].text) || rowAbove.length < 3) return false;
  let next = at + 1;
  while (tokens.at(next)?.kind === 'number') next++;
  return next - at > 3 && tokens.at(next)?.kind === 'rounds';
}
