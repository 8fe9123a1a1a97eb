import type { Catalogue } from '../../domain/pong/catalogue.js';
import type { Playthrough } from '../../domain/pong/game.js';
import { writeGame, writeTurn } from '../../domain/pong/notation.js';
import type { Fault } from '../../domain/pong/reading.js';
import { replay } from '../../domain/pong/replay.js';
import { counted, grouped } from '../../domain/words.js';
import { alignColumns } from '../columns.js';

/** A game turn by turn with its number, or its legal turns and then what is wrong. */
export function explanation(catalogue: Catalogue, reading: Playthrough | Fault): string[] {
  const { rules, cups, size } = catalogue;
  const turns = replay(rules, cups, reading.turns).map(({ team, play, cups, told }, turn) => [
    String(turn + 1),
    writeTurn(team, play).trimEnd(),
    cups.join(' v '),
    told,
  ]);
  const table = alignColumns(
    [['Turn', 'Play', 'Cups'], ['', '', `${cups} v ${cups}`], ...turns],
    ['right'],
  );
  const title = `${rules.name}, ${counted(cups, 'cup')}`;
  if ('fault' in reading) return [title, '', ...table, '', `Not a game: ${reading.fault}.`];
  return [
    `${title}, game ${grouped(catalogue.numberOf(reading))} of ${grouped(size)}`,
    writeGame(reading),
    '',
    ...table,
    '',
    `Team ${reading.winner} wins after ${counted(turns.length, 'turn')}.`,
  ];
}
