import type { About } from '#domain/about.js';
import { otherSide, winnerOf, type Side } from '#domain/gestures/match.js';
import { hasTwoPeople, idOf, namesOf, type Setup } from '#domain/gestures/setup.js';
import { percentage } from '#domain/percentage.js';
import { grouped, printable } from '#domain/words.js';
import { alignColumns } from '#report/columns.js';
import { localTime } from '#report/time.js';
import type { SavedMatch } from '#features/play/model/index.js';
import { summaryFields } from '#features/play/report/index.js';
import { resultFor, type Standing } from './model/lifetime.js';

/** "won 57-43" or "unfinished 20-17", with your score first. For two people, "Ann won 3-1". */
export function resultOf(match: SavedMatch): string {
  const { setup, score, finished } = match;
  const figures = 'race' in setup.length ? score.wins : score.points;
  const scoreFrom = (side: Side) => `${figures[side]}-${figures[otherSide(side)]}`;
  const winner = winnerOf(setup.length, score);
  if (hasTwoPeople(setup) && finished && winner !== undefined) {
    return `${namesOf(setup)[winner]} won ${scoreFrom(winner)}`;
  }
  const side = hasTwoPeople(setup) ? 0 : 1;
  const result = finished ? (resultFor(match, side) ?? 'stopped') : 'unfinished';
  return `${result === 'drawn' ? 'drew' : result} ${scoreFrom(side)}`;
}

/** A Thinker's id, a program's name, or "Ann v Bob". */
export function opponentOf(setup: Setup): string {
  return hasTwoPeople(setup) ? namesOf(setup).join(' v ') : idOf(setup.entrants[0]);
}

/** A heading, then a line for each match. */
export function matchesTable(matches: readonly SavedMatch[]): string[] {
  const allYours = !matches.some(({ setup }) => hasTwoPeople(setup));
  return alignColumns([
    ['ID', 'Started', 'Game', 'Opponent', allYours ? 'You' : 'Result'],
    ...matches.map((match) => {
      const { id, started, setup } = match;
      return [printable(id), localTime(started), setup.game.id, opponentOf(setup), resultOf(match)];
    }),
  ]);
}

export function historyFields(match: SavedMatch) {
  const { id, started, finished = null } = match;
  return { ...summaryFields(match), id, started, finished };
}

/**
 * The headings, then a row for each game and opponent: a Lifetime's standings, or its rivalries,
 * whose figures are the first-named person's. Two names come before the figures.
 */
export function standingsRows(
  standings: readonly Standing[],
  nameOf: (game: About) => string,
): string[][] {
  const withPoints = standings.some(
    (row) => row.pointsWon + row.pointsLost > row.roundsWon + row.roundsLost,
  );
  const rows = standings.map((standing) => {
    const { game, player, opponent, matches, won, drawn, lost, roundsWon, roundsLost } = standing;
    const rounds = roundsWon + roundsLost;
    return [
      nameOf(game),
      player === undefined ? opponent : `${player} v ${opponent}`,
      ...[matches, won, drawn, lost, rounds].map(grouped),
      percentage(roundsWon / (rounds || 1), { trim: true }),
      ...(withPoints ? [`${grouped(standing.pointsWon)}-${grouped(standing.pointsLost)}`] : []),
    ];
  });
  const ofPeople = standings.some(({ player }) => player !== undefined);
  const [who, share] = ofPeople ? ['Players', 'Share'] : ['Opponent', 'Yours'];
  const headings = ['Game', who, 'Matches', 'Won', 'Drawn', 'Lost', 'Rounds', share];
  return [[...headings, ...(withPoints ? ['Points'] : [])], ...rows];
}

export function standingsTable(standings: readonly Standing[]): string[] {
  const rows = standingsRows(standings, ({ id }) => id);
  return alignColumns(
    rows,
    rows[0].map((_, column) => (column < 2 ? 'left' : 'right')),
  );
}
