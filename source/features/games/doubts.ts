// Warnings about a rule file that may have been misread.
import type { GestureGame } from '#domain/gestures/game.js';
import { GameKeeper } from '#domain/keeper/keeper.js';
import { nameKey } from '#domain/keeper/text.js';
import { quoted } from '#domain/words.js';
import type { Imported } from '#features/importer/model/index.js';
import { builtInSources } from './built-in.js';

/** A sentence for each doubt. `howToReverse` follows those that are about direction. */
export function doubtsAbout(
  { game, assumption, unreadPoints }: Imported,
  howToReverse = '',
): string[] {
  const ofDirection = [
    assumption &&
      `The direction is not stated, so it is assumed that ${assumption.that}: ${assumption.winner} beats ${assumption.loser}.`,
    game.kind === 'gestures' && reversalWarning(game),
  ].map((doubt) => doubt && `${doubt} ${howToReverse}`.trim());
  const ofPoints =
    unreadPoints &&
    `Every win is worth 1: ${quoted(unreadPoints.name)}, on line ${unreadPoints.line}, was not read as points. ` +
      'To give points, write "bear beats ninja for 2 points", or call the field "points".';
  return [...ofDirection, ofPoints].filter((doubt) => typeof doubt === 'string');
}

const singular = (name: string) => nameKey(name).replace(/[^\p{L}\p{N}]|s$/gu, '');

function reversalWarning(game: GestureGame): string | undefined {
  const names = game.gestures.map(singular);
  const mentionsAName = (text: string) => names.some((name) => text.includes(name));
  for (const known of new GameKeeper(builtInSources(mentionsAName)).list()) {
    const win = known.kind === 'gestures' && winAgainst(known, game);
    if (win) return `Warning: ${win} here, the opposite of ${known.name} as everybody knows it.`;
  }
  return undefined;
}

/** A win of the game's, if it holds the whole of a known game with every win reversed. */
function winAgainst(known: GestureGame, game: GestureGame): string | undefined {
  const [names, letters] = [game.gestures.map(singular), game.gestures.map(nameKey)];
  const at = [
    known.gestures.map((name) => names.indexOf(singular(name))),
    known.keys.map((key) => letters.indexOf(key)),
  ].find((indexes) => indexes.length > 0 && !indexes.includes(-1));
  if (
    !at ||
    !known.matrix.every((row, a) => row.every((cell, b) => cell === -game.matrix[at[a]][at[b]]))
  )
    return undefined;
  const winner = known.matrix.findIndex((row) => row.includes(-1));
  return `${game.gestures[at[winner]]} beats ${game.gestures[at[known.matrix[winner].indexOf(-1)]]}`;
}
