// Checks every summary table in a text.
import type { GestureGame } from '#domain/gestures/game.js';
import type { Author } from '../submission.js';
import { checkTable, type Figures, type Problem } from './check.js';
import { findTables } from './find.js';
import type { Found } from './table.js';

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
  return findTables(text, games, chosen !== undefined)
    .filter(({ readings }) => !chosen || (readings.at(0)?.game ?? chosen) === chosen)
    .map((found) => verdictOn(file, found));
}

function verdictOn(file: string, { line, readings }: Found): TableVerdict {
  const table = readings.at(0);
  if (!table) {
    const text = 'There is a table here, but its headings are not the gestures of a known game.';
    return { ...failing(file, 'shape', text), line };
  }
  const { problems, figures } = checkTable(table);
  const other =
    problems.length > 0 && readings.find((each) => checkTable(each).problems.length === 0);
  const notes = [
    figures &&
      table.rounds === undefined &&
      'It does not say how many rounds were played, so that was not checked.',
    table.isTransposed && 'The Computer was taken to have the columns, as the labels say.',
    other &&
      `The game is a guess from the headings. As a table of ${other.game.name} it would be right.`,
  ].filter((note) => typeof note === 'string');
  return { file, line, game: table.game, problems, figures, notes };
}
