// What a person should be told about a reading, and the way to turn it round.
import type { GestureGame } from '#domain/gestures/game.js';
import type { Game } from '#domain/keeper/game.js';
import { nameKey } from '#domain/keeper/text.js';
import { quoted } from '#domain/words.js';
import type { Imported } from './parse-rules.js';

/** A sentence for each doubt: an assumed direction, and a known game that is upside down. */
export function doubtsAbout({ game, assumption }: Imported, known: readonly Game[]): string[] {
  const doubts: string[] = [];
  if (assumption) {
    const { that, winner, loser } = assumption;
    doubts.push(
      `The direction is not stated, so it is assumed that ${that}: ${winner} beats ${loser}.`,
    );
  }
  for (const other of known) {
    const win = game.kind === 'gestures' && other.kind === 'gestures' && winAgainst(other, game);
    if (win)
      return [
        ...doubts,
        `Warning: ${win} here, the opposite of ${other.name} as everybody knows it.`,
      ];
  }
  return doubts;
}

/** A sentence if the file may give points that were not read. */
export function doubtAboutPoints({ passedOver }: Imported): string[] {
  if (!passedOver) return [];
  const { line, name } = passedOver;
  return [
    `Every win is worth 1: ${quoted(name)}, on line ${line}, was not read as points. ` +
      'To give points, write "bear beats ninja for 2 points", or call the field "points".',
  ];
}

/** A win of the game's, if it holds the whole of a known game with every win turned round. */
function winAgainst(known: GestureGame, game: GestureGame): string | undefined {
  const singular = (name: string) => nameKey(name).replace(/[^\p{L}\p{N}]|s$/gu, '');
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
