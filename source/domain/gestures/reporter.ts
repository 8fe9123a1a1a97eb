// The Reporter sums a match up. Signed figures are side 0's: the Computer's, or the first player's.
import { percentage } from '../percentage.js';
import { sum } from '../sum.js';
import { counted, grouped } from '../words.js';
import { hasPoints, isPlayedByName, payoffsOf } from './game.js';
import { luckOf } from './luck.js';
import { SIDES } from './score.js';
import { idOf, type MatchRecord, type Setup } from './setup.js';
import { lengthInWords } from './talker.js';

/** The summary table of a match, or of those gestures in it that were thrown. */
export interface SummaryTable {
  /** Side 0's gestures. */
  readonly rows: readonly number[];
  /** Side 1's gestures. */
  readonly columns: readonly number[];
  /** In points. */
  readonly cells: readonly (readonly number[])[];
  readonly rowTotals: readonly number[];
  readonly columnTotals: readonly number[];
  readonly net: number;
}

export function fullTable(record: MatchRecord): SummaryTable {
  const all = [...record.setup.game.gestures.keys()];
  return tableOf(record, all, all);
}

/** A game too large for single keys is mostly zeros, so it shows only what was thrown. */
export function shownTable(record: MatchRecord): SummaryTable {
  const { game } = record.setup;
  if (!isPlayedByName(game)) return fullTable(record);
  const { counts } = record.score;
  const all = [...game.gestures.keys()];
  return tableOf(
    record,
    all.filter((row) => counts[row].some(Boolean)),
    all.filter((column) => counts.some((row) => row[column])),
  );
}

function tableOf({ setup, score }: MatchRecord, rows: number[], columns: number[]): SummaryTable {
  const payoffs = payoffsOf(setup.game);
  // "|| 0" keeps a loss that never happened from being -0.
  const cells = rows.map((row) =>
    columns.map((column) => payoffs[row][column] * score.counts[row][column] || 0),
  );
  return {
    rows,
    columns,
    cells,
    rowTotals: cells.map(sum),
    columnTotals: columns.map((_, column) => sum(cells.map((row) => row[column]))),
    net: score.points[0] - score.points[1],
  };
}

export interface Count {
  readonly label: string;
  readonly count: number;
  /** Of all rounds, or of all points; empty where that would mean nothing. */
  readonly share: string;
}

export function countsOf({ setup, score }: MatchRecord): Count[] {
  const { rounds, throws, ties, wins, points } = score;
  const names = setup.names;
  const bySide = (what: string, figures: readonly number[]) =>
    SIDES.map((side) => ({
      label: `${names[side]} ${what}`,
      count: figures[side],
      share: percentage(figures[side] / (sum(figures) || 1), { trim: true }),
    }));
  return [
    { label: 'Rounds', count: rounds, share: '' },
    { label: 'Throws', count: throws, share: '' },
    { label: 'Ties', count: ties, share: '' },
    ...bySide('wins', wins),
    ...(hasPoints(setup.game) ? bySide('points', points) : []),
  ];
}

export function howToRead(setup: Setup): string {
  const what = hasPoints(setup.game) ? 'points won (+) or lost (-)' : 'wins (+) or losses (-)';
  return `Each cell is ${setup.possessive(0)} ${what} with that pair.`;
}

export function luckSentence(record: MatchRecord): string {
  if (record.score.rounds === 0) return 'No round was played, so luck had no say.';
  const { chance, exact } = luckOf(record);
  const [often, p] =
    chance < 0.001
      ? ['under 0.1%', '< 0.001']
      : [percentage(chance, { trim: true }), `= ${Number(chance.toFixed(3))}`];
  const caveat = exact ? '' : ', estimated';
  return `A fair coin gives a gap at least this wide ${often} of the time (p ${p}${caveat}).`;
}

/** Who played, and what it takes to play the match again. */
export function circumstances(record: MatchRecord): string {
  return [...whoPlayed(record.setup), ...howLong(record)].join(', ');
}

function whoPlayed(setup: Setup): string[] {
  if (setup.hasTwoPeople) return [setup.names.join(' against ')];
  const [computer, friend] = setup.players;
  return [
    `Computer: ${idOf(computer)}`,
    ...(friend.kind === 'person' ? [] : [`Friend: ${idOf(friend)}`]),
    `seed ${setup.seed}`,
  ];
}

/** Nothing for a full number of rounds, which the counts show. */
function howLong({ setup: { game, length }, score }: MatchRecord): string[] {
  const over = length.isOver(score);
  if (length.rounds) {
    return over ? [] : [`${grouped(score.rounds)} of ${counted(length.rounds, 'round')}`];
  }
  return [lengthInWords(length, game).toLowerCase(), ...(over ? [] : ['not played out'])];
}
