import type { Catalogue } from '#domain/pong/catalogue.js';
import type { Playthrough } from '#domain/pong/game.js';
import type { Lengths } from '#domain/pong/lengths.js';
import { writeGame, writeTurn, writeTurns } from '#domain/pong/notation.js';
import type { Fault } from '#domain/pong/reading.js';
import { replay } from '#domain/pong/replay.js';
import { counted, grouped } from '#domain/words.js';
import { alignColumns } from '#report/columns.js';

const BAR_WIDTH = 30n;

export function countsAsJson(catalogue: Catalogue, lengths?: Lengths) {
  return {
    cups: catalogue.cups,
    games: String(catalogue.size),
    team1Wins: String(catalogue.wins(1)),
    team2Wins: String(catalogue.wins(2)),
    byLength:
      lengths && Object.fromEntries([...lengths].map(([turns, games]) => [turns, String(games)])),
  };
}

export function countsAsText(catalogue: Catalogue, lengths?: Lengths): string[] {
  const width = grouped(catalogue.size).length;
  const figure = (count: bigint) => grouped(count).padStart(width);
  return [
    title(catalogue),
    `Games        ${figure(catalogue.size)}`,
    `Team 1 wins  ${figure(catalogue.wins(1))}`,
    `Team 2 wins  ${figure(catalogue.wins(2))}`,
    ...(lengths?.size ? ['', ...chart(lengths)] : []),
  ];
}

function title({ rules, cups, opening, winner }: Catalogue): string {
  const parts = [rules.name, counted(cups, 'cup')];
  if (opening.length > 0) parts.push(`opening ${writeTurns(opening).trimEnd()}`);
  if (winner) parts.push(`won by Team ${winner}`);
  return parts.join(', ');
}

function chart(lengths: Lengths): string[] {
  const most = [...lengths.values()].reduce((a, b) => (a > b ? a : b));
  const width = Math.max('Games'.length, grouped(most).length);
  const row = (turns: string, games: string, bar = '') =>
    `${turns.padStart('Turns'.length)}  ${games.padStart(width)}  ${bar}`.trimEnd();
  const bar = (games: bigint) => '#'.repeat(Number((games * BAR_WIDTH + most / 2n) / most));
  return [
    row('Turns', 'Games'),
    ...[...lengths].map(([turns, games]) => row(String(turns), grouped(games), bar(games))),
  ];
}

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
