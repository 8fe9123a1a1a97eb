// Checks every summary table in a text.
import { hasPoints, type GestureGame } from '#domain/gestures/game.js';
import { DEFAULT_ROUNDS } from '#domain/limits.js';
import { counted } from '#domain/words.js';
import type { Author } from '../submission.js';
import { checkTable, type Figures, type Problem } from './check.js';
import { findTables } from './find.js';
import type { Found, WrittenTable } from './table.js';

/** The verdict on a table, or on a file or submission that has none. */
export interface TableVerdict {
  readonly file: string;
  readonly line?: number;
  readonly game?: GestureGame;
  readonly problems: readonly Problem[];
  readonly figures?: Figures;
  readonly notes: readonly string[];
}

/** One student's tables. */
export interface TableResults extends Author {
  readonly verdicts: readonly TableVerdict[];
}

export interface Games {
  /** In the order of preference, where headings fit several. */
  readonly known: readonly GestureGame[];
  /** Only this game's tables are checked. */
  readonly chosen?: GestureGame;
}

export const isRight = ({ problems }: TableVerdict) => problems.length === 0;

export const failing = (file: string, kind: Problem['kind'], text: string): TableVerdict => ({
  file,
  problems: [{ kind, text }],
  notes: [],
});

export function verifyTables(file: string, text: string, { known, chosen }: Games): TableVerdict[] {
  const games = chosen
    ? [chosen, ...known.filter(({ id, name }) => id !== chosen.id || name !== chosen.name)]
    : known;
  const found = findTables(text, games, chosen !== undefined);
  const summarized = new Set(
    found.flatMap(({ readings }) =>
      readings.filter((table) => !isOfThrows(table)).map(({ game }) => game),
    ),
  );
  return found
    .filter(
      ({ readings }) => !readings.some((table) => isOfThrows(table) && summarized.has(table.game)),
    )
    .filter(({ readings }) => !chosen || (readings.at(0)?.game ?? chosen) === chosen)
    .map(({ line, readings }) =>
      verdictOn(file, { line, readings: chosen ? readings.slice(0, 1) : readings }),
    );
}

/** Counts of throws, ties included. Beside a summary they are an extra, and in its place a mistake. */
const isOfThrows = ({ rows, columns, cells, rounds }: WrittenTable) =>
  rounds === undefined &&
  cells.flat().every((cell) => cell >= 0) &&
  rows.some((gesture, row) => cells[row][columns.indexOf(gesture)] > 0);

function verdictOn(file: string, { line, readings }: Found): TableVerdict {
  const fitting = readings.find((each) => checkTable(each).problems.length === 0);
  // A game with points may only have been mentioned nearby. Wrong tables must not pass as one, though.
  const table = fitting && !hasPoints(fitting.game) ? fitting : readings.at(0);
  if (!table) {
    const text =
      'A table ends here, but its headings and rows could not be matched with the gestures of a game.';
    return { ...failing(file, 'shape', text), line };
  }
  const { problems, figures } = checkTable(table);
  const notes = [
    figures &&
      problems.length === 0 &&
      figures.rounds !== DEFAULT_ROUNDS &&
      `It is a table of ${counted(figures.rounds, 'round')}, not the usual ${DEFAULT_ROUNDS}.`,
    figures &&
      table.rounds === undefined &&
      'It does not say how many rounds were played, so that was not checked.',
    table.isTransposed && 'The Computer was taken to have the columns, as the labels say.',
    fitting &&
      fitting !== table &&
      `The game is a guess. As a table of ${fitting.game.name} it would be right.`,
  ].filter((note) => typeof note === 'string');
  return { file, line, game: table.game, problems, figures, notes };
}
