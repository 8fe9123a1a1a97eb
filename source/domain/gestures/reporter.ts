// The Reporter sums a match up. Every figure is from the Computer's side.
import { counted, grouped } from '../words.js';
import { isPlayedByName } from './game.js';
import { luck } from './luck.js';
import { idOf, type MatchRecord } from './setup.js';

/** The summary table of a match, or of those gestures in it that were thrown. */
export interface SummaryTable {
  /** The Computer's gestures. */
  readonly rows: readonly number[];
  /** The Friend's gestures. */
  readonly columns: readonly number[];
  readonly cells: readonly (readonly number[])[];
  readonly rowTotals: readonly number[];
  readonly columnTotals: readonly number[];
  readonly net: number;
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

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
    all.filter((computer) => counts[computer].some(Boolean)),
    all.filter((friend) => counts.some((row) => row[friend])),
  );
}

function tableOf({ setup, score }: MatchRecord, rows: number[], columns: number[]): SummaryTable {
  // "|| 0" keeps a loss that never happened from being -0.
  const cells = rows.map((row) =>
    columns.map((column) => setup.game.matrix[row][column] * score.counts[row][column] || 0),
  );
  return {
    rows,
    columns,
    cells,
    rowTotals: cells.map(sum),
    columnTotals: columns.map((_, column) => sum(cells.map((row) => row[column]))),
    net: score.wins[0] - score.wins[1],
  };
}

/** "57%", or "57.1%" where that is not exact. */
export function percentage(part: number, whole: number): string {
  return `${whole === 0 ? 0 : Number(((100 * part) / whole).toFixed(1))}%`;
}

export interface Count {
  readonly label: string;
  readonly count: number;
  /** Of the rounds; empty where that would mean nothing. */
  readonly share: string;
}

export function countsOf({ score }: MatchRecord): Count[] {
  const { rounds, throws, ties } = score;
  const [computerWins, friendWins] = score.wins;
  return [
    { label: 'Rounds', count: rounds, share: '' },
    { label: 'Throws', count: throws, share: '' },
    { label: 'Ties', count: ties, share: '' },
    { label: 'Computer wins', count: computerWins, share: percentage(computerWins, rounds) },
    { label: 'Friend wins', count: friendWins, share: percentage(friendWins, rounds) },
  ];
}

export function luckSentence({ score }: MatchRecord): string {
  if (score.rounds === 0) return 'No round was played, so luck had no say.';
  const chance = luck(...score.wins);
  const [often, p] =
    chance < 0.001
      ? ['under 0.1%', '< 0.001']
      : [percentage(chance, 1), `= ${Number(chance.toFixed(3))}`];
  return `A fair coin gives a gap at least this wide ${often} of the time (p ${p}).`;
}

/** Who played, and what it takes to play the match again. */
export function circumstances({ setup, score }: MatchRecord): string {
  const { entrants, length, seed } = setup;
  const friend = entrants[1].kind === 'person' ? '' : `, Friend: ${idOf(entrants[1])}`;
  const cutShort =
    'rounds' in length && score.rounds < length.rounds
      ? `, ${grouped(score.rounds)} of ${counted(length.rounds, 'round')}`
      : '';
  return `Computer: ${idOf(entrants[0])}${friend}, seed ${seed}${cutShort}`;
}
