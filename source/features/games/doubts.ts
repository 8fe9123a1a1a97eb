// Warnings about a rule file that may have been misread.
import type { GestureGame } from '#domain/gestures/game.js';
import type { Game } from '#domain/keeper/game.js';
import { GameKeeper } from '#domain/keeper/keeper.js';
import { nameKey } from '#domain/keeper/text.js';
import { listedUpTo, quoted } from '#domain/words.js';
import type { Reading } from '#features/importer/model/index.js';
import { builtInSources } from './built-in.js';

const MOST_UNREAD = 12;

/** A sentence for each sign that the game's wins may run the wrong way. */
export function directionDoubts(game: Game, { assumption }: Pick<Reading, 'assumption'>): string[] {
  return [
    assumption &&
      `The direction${assumption.field ? ` of ${quoted(assumption.field)}` : ''} is not stated, so it is assumed that ${assumption.that}: ${assumption.winner} beats ${assumption.loser}.`,
    game.kind === 'gestures' && reversalWarning(game),
  ].filter((doubt) => typeof doubt === 'string');
}

/** A sentence for each other guess, and one for all that was not read. */
export function notesOn({ notes = [], unread = [] }: Reading): string[] {
  const parts = unread.map(({ name, line }) => `${quoted(name)} (line ${line})`);
  const rest = `Not read as rules or points: ${listedUpTo(MOST_UNREAD, parts)}.`;
  return parts.length > 0 ? [...notes, rest] : [...notes];
}

interface Listing {
  readonly gestures?: readonly (string | { readonly name: string })[];
}

const singular = (name: string) => nameKey(name).replace(/[^\p{L}\p{N}]|s$/gu, '');

function reversalWarning(game: GestureGame): string | undefined {
  const names = game.gestures.map(singular);
  // Checking every built-in game would take longer than solving this one.
  const mayBeHeld = (text: string) =>
    names.some((name) => name.length < 2) ||
    (JSON.parse(text) as Listing).gestures?.every((it) =>
      names.includes(singular(typeof it === 'string' ? it : it.name)),
    ) === true;
  for (const known of new GameKeeper(builtInSources(mayBeHeld)).list()) {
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
