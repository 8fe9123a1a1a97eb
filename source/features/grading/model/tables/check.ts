// Whether a summary table could be that of a real match.
import jStat from 'jstat';
import { payoffsOf } from '#domain/gestures/game.js';
import { equilibriumOf, sharesOf } from '#domain/gestures/solver/equilibrium.js';
import { sum } from '#domain/sum.js';
import { capitalized, counted, grouped } from '#domain/words.js';
import { labelOf } from './grid.js';
import type { WrittenTable } from './table.js';

/** The test wrongly rejects a player of the best mix in one match of a thousand. */
const SIGNIFICANCE_LEVEL = 0.001;
/** For each gesture. With fewer rounds the chi-squared test does not hold. */
const FEWEST_ROUNDS = 5;

export interface Problem {
  readonly kind:
    'sign' | 'signs' | 'tie' | 'points' | 'total' | 'rounds' | 'shape' | 'no-table' | 'unreadable';
  readonly text: string;
}

export interface Figures {
  readonly rounds: number;
  readonly computerWins: number;
  readonly friendWins: number;
  /** Absent if the match is too short to test, or the game has several best mixes. */
  readonly mix?: { readonly isBest: boolean; readonly statistic: number };
}

/** A cell, by the Computer's gesture and the Friend's. */
interface Cell {
  readonly computer: number;
  readonly friend: number;
  readonly value: number;
  readonly payoff: number;
  readonly rounds: number;
}

export function checkTable(table: WrittenTable): { problems: Problem[]; figures?: Figures } {
  if (table.defect) return { problems: [{ kind: 'shape', text: table.defect }] };
  const cells = cellsOf(table);
  const rounds = roundsIn(cells);
  const problems = [...cellProblems(table, cells), ...totalProblems(table)];
  if (table.rounds !== undefined && table.rounds !== rounds && Number.isInteger(rounds)) {
    // A slip in a cell would have shown in the totals, and most throws are not ties.
    const cause =
      rounds < table.rounds && rounds > table.rounds / 3 && problems.length === 0
        ? '; ties were probably counted as rounds'
        : '';
    problems.push({
      kind: 'rounds',
      text: `The cells hold ${counted(rounds, 'round')}, not ${grouped(table.rounds)}${cause}.`,
    });
  }
  if (!cells.every((cell) => Number.isInteger(cell.rounds))) return { problems };
  const figures = {
    rounds: table.rounds ?? rounds,
    computerWins: roundsIn(cells.filter(({ payoff }) => payoff > 0)),
    friendWins: roundsIn(cells.filter(({ payoff }) => payoff < 0)),
    mix: testMix(
      table,
      cells.filter(({ payoff }) => payoff !== 0),
    ),
  };
  return { problems, figures };
}

const roundsIn = (cells: readonly Cell[]) => sum(cells.map(({ rounds }) => rounds));

/** Those that are not 0. */
function cellsOf({ game, rows, columns, cells, isTransposed }: WrittenTable): Cell[] {
  return cells.flatMap((values, row) =>
    values.flatMap((value, column) => {
      const [computer, friend] = isTransposed
        ? [columns[column], rows[row]]
        : [rows[row], columns[column]];
      const payoff = payoffsOf(game)[computer][friend];
      return value === 0
        ? []
        : { computer, friend, value, payoff, rounds: Math.abs(value / (payoff || 1)) };
    }),
  );
}

function cellProblems({ game: { gestures } }: WrittenTable, cells: readonly Cell[]): Problem[] {
  const decided = cells.filter(({ payoff }) => payoff !== 0);
  const wrongSigns = decided.filter(({ value, payoff }) => value * payoff < 0);
  // One mistake in a program changes many signs, and is told once.
  let ofAll: string | undefined;
  if (wrongSigns.length > 1 && wrongSigns.length === decided.length) {
    ofAll =
      "The signs are from the Friend's side: with the Computer in the rows, its wins should be positive.";
  } else if (wrongSigns.length > 1 && decided.every(({ value }) => value > 0)) {
    ofAll = "The cells have no signs; the Computer's losses should be negative.";
  }
  const each = cells.flatMap(({ computer, friend, value, payoff, rounds }): Problem | [] => {
    const problem = (kind: Problem['kind'], truth: string) => ({
      kind,
      text: `${capitalized(gestures[computer])} against ${gestures[friend]} ${truth}, but its cell is ${value}.`,
    });
    if (payoff === 0) return problem('tie', 'is a tie');
    if (value * payoff < 0 && !ofAll)
      return problem('sign', `is a ${payoff > 0 ? 'win' : 'loss'} for the Computer`);
    return Number.isInteger(rounds)
      ? []
      : problem('points', `is worth ${counted(Math.abs(payoff), 'point')} each time`);
  });
  return ofAll ? [{ kind: 'signs', text: ofAll }, ...each] : each;
}

function totalProblems({
  game,
  rows,
  columns,
  cells,
  rowTotals,
  columnTotals,
  net,
}: WrittenTable): Problem[] {
  const compare = (
    subject: string,
    values: readonly number[],
    total: number | undefined,
  ): Problem[] =>
    total === undefined || total === sum(values)
      ? []
      : [{ kind: 'total', text: `${subject} up to ${sum(values)}, not ${total}.` }];
  return [
    ...rows.flatMap((gesture, row) =>
      compare(`Row ${labelOf(game, gesture)} adds`, cells[row], rowTotals?.[row]),
    ),
    ...columns.flatMap((gesture, column) =>
      compare(
        `Column ${labelOf(game, gesture)} adds`,
        cells.map((row) => row[column]),
        columnTotals?.[column],
      ),
    ),
    ...compare("The corner is the Computer's net score, and the cells add", cells.flat(), net),
  ];
}

/**
 * Pearson's chi-squared test of the Computer's gestures. A table has no ties, so against each of the
 * Friend's gestures the Computer is expected to follow the best mix among those that do not tie with it.
 */
function testMix({ game }: WrittenTable, cells: readonly Cell[]): Figures['mix'] {
  const { matrix, gestures } = game;
  if (roundsIn(cells) < FEWEST_ROUNDS * gestures.length) return undefined;
  const equilibrium = equilibriumOf(game);
  if (!equilibrium.unique) return undefined;
  const shares = sharesOf(equilibrium);
  const [observed, expected] = [shares.map(() => 0), shares.map(() => 0)];
  for (const { computer, friend, rounds } of cells) {
    observed[computer] += rounds;
    const untied = shares.map((share, gesture) => (matrix[gesture][friend] === 0 ? 0 : share));
    const whole = sum(untied);
    untied.forEach((share, gesture) => (expected[gesture] += share && (rounds * share) / whole));
  }
  const statistic = sum(
    expected.map((count, gesture) =>
      observed[gesture] === count ? 0 : (observed[gesture] - count) ** 2 / count,
    ),
  );
  const isBest =
    statistic < Infinity &&
    1 - jStat.chisquare.cdf(statistic, gestures.length - 1) >= SIGNIFICANCE_LEVEL;
  return { isBest, statistic };
}
