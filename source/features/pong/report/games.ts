import type { Catalogue } from '#domain/pong/catalogue.js';
import type { Playthrough } from '#domain/pong/game.js';
import type { Lengths } from '#domain/pong/lengths.js';
import { writeGame, writeTurn } from '#domain/pong/notation.js';
import type { InvalidGame } from '#domain/pong/reading.js';
import { replay } from '#domain/pong/replay.js';
import { counted, grouped } from '#domain/words.js';
import { facts, heading, table, type Report } from '#report/model.js';
import { lengthChart, type ChartBar } from './length-chart.js';
import { shareOf } from './numbers.js';
import { filtersOf, titleOf } from './title.js';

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

export function countsReport(catalogue: Catalogue, lengths?: Lengths): Report {
  const counts = facts([
    { label: 'Games', value: grouped(catalogue.size) },
    { label: 'Team 1 wins', value: grouped(catalogue.wins(1)) },
    { label: 'Team 2 wins', value: grouped(catalogue.wins(2)) },
  ]);
  const title = heading([titleOf(catalogue), ...filtersOf(catalogue)].join(', '));
  const bars = countBars([...(lengths ?? [])]);
  return { sections: [[title, counts], bars.length > 0 && lengthChart('Games', bars)] };
}

export function countBars(
  lengths: readonly (readonly [turns: number, games: bigint])[],
): ChartBar[] {
  const most = lengths.reduce((largest, [, games]) => (games > largest ? games : largest), 0n);
  return lengths.map(([turns, games]) => ({
    label: String(turns),
    size: shareOf(games, most),
    figure: grouped(games),
  }));
}

/** A game turn by turn with its number, or its legal turns and then what is wrong. */
export function gameReport(catalogue: Catalogue, reading: Playthrough | InvalidGame): Report {
  const { rules, cups, size } = catalogue;
  const rows = replay(rules, cups, reading.turns).map(({ team, play, cups, description }, turn) => [
    String(turn + 1),
    writeTurn(team, play).trimEnd(),
    cups.join(' v '),
    description,
  ]);
  const turns = table([['Turn', 'Play', 'Cups', ''], ['', '', `${cups} v ${cups}`], ...rows], {
    align: ['right'],
  });
  const title = titleOf(catalogue);
  if ('problem' in reading) return { title, sections: [turns, `Not a game: ${reading.problem}.`] };
  return {
    title: `${title}, game ${grouped(catalogue.numberOf(reading))} of ${grouped(size)}`,
    subtitle: writeGame(reading),
    sections: [turns, `Team ${reading.winner} wins after ${counted(rows.length, 'turn')}.`],
  };
}
