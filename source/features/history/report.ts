import { shortName } from '#domain/about.js';
import { otherSide, type Side } from '#domain/gestures/score.js';
import { percentage } from '#domain/percentage.js';
import { grouped } from '#domain/words.js';
import { figuresAfter, note, table, type Report } from '#report/model.js';
import { localTime } from '#report/time.js';
import type { SavedMatch } from '#features/play/model/index.js';
import { opponentIn, plainNameOf, shownNames, summaryFields } from '#features/play/report/index.js';
import { Lifetime, resultFor, type Standing } from './model/lifetime.js';

/** "won 57-43" or "unfinished 20-17", with your score first. For two people, "Ann won 3-1". */
export function resultOf(match: SavedMatch, names: readonly string[] = match.setup.names): string {
  const { setup, score, finished } = match;
  const figures = setup.length.scores(score);
  const scoreFrom = (side: Side) => `${figures[side]}-${figures[otherSide(side)]}`;
  const winner = setup.length.winnerOf(score);
  if (setup.hasTwoPeople && finished && winner !== undefined) {
    return `${names[winner]} won ${scoreFrom(winner)}`;
  }
  const [side] = setup.displayOrder;
  const result = finished ? (resultFor(match, side) ?? 'stopped') : 'unfinished';
  return `${result === 'drawn' ? 'drew' : result} ${scoreFrom(side)}`;
}

/** Each match, and then the lifetime results. */
export function historyReport(matches: readonly SavedMatch[]): Report {
  const allYours = !matches.some(({ setup }) => setup.hasTwoPeople);
  const rows = matches.map((match) => {
    const { id, started, setup } = match;
    return [id, localTime(started), setup.game.id, setup.opponent, resultOf(match)];
  });
  return {
    sections: [
      table([['ID', 'Started', 'Game', 'Opponent', allYours ? 'You' : 'Result'], ...rows]),
      ...lifetimeTables(Lifetime.of(matches), ({ game, opponent }) => [game.id, opponent]),
    ],
  };
}

/** For the screen: with the names that its other pages use. */
export function lifetimeReport(lifetime: Lifetime): Report {
  const tables = lifetimeTables(lifetime, ({ game, player, opponent }) => [
    game.id.toUpperCase(),
    player === undefined ? plainNameOf(opponent) : opponent,
  ]);
  return {
    sections: [
      ...tables,
      note('Won, drawn and lost count finished matches. The share is of the rounds.'),
    ],
  };
}

type NamesOf = (standing: Standing) => [game: string, opponent: string];

function lifetimeTables({ standings, rivalries }: Lifetime, namesOf: NamesOf) {
  return [standings, rivalries].map((totals) => {
    const grid = standingsRows(totals, namesOf);
    return totals.length > 0 && table(grid, { align: figuresAfter(2, grid) });
  });
}

/** When it was played, the game, the opponent and the result. */
export const matchCells = (match: SavedMatch): string[] => [
  localTime(match.started),
  shortName(match.setup.game),
  opponentIn(match.setup),
  resultOf(match, shownNames(match.setup)),
];

export function historyFields(match: SavedMatch) {
  const { id, started, finished = null } = match;
  return { ...summaryFields(match), id, started, finished };
}

/**
 * The headings, then a row for each game and opponent: a Lifetime's standings, or its rivalries,
 * whose figures are the first-named person's. Two names come before the figures.
 */
function standingsRows(standings: readonly Standing[], namesOf: NamesOf): string[][] {
  const withPoints = standings.some(
    (row) => row.pointsWon + row.pointsLost > row.roundsWon + row.roundsLost,
  );
  const rows = standings.map((standing) => {
    const [game, opponent] = namesOf(standing);
    const { player, matches, won, drawn, lost, roundsWon, roundsLost } = standing;
    const rounds = roundsWon + roundsLost;
    return [
      game,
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
