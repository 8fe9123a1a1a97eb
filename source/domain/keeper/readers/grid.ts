import { nameKey } from '../text.js';
import type { Row } from './rows.js';
import { numberIn, resultIn } from './vocabulary.js';

/** A row under a heading: its label, and its cells in the order of the heading's names. */
export interface LabelledRow extends Row {
  readonly name: string;
}

/** A table of gestures against gestures, cut out from its titles and captions. */
export interface Grid {
  readonly heading: Row;
  readonly corner: string;
  readonly rows: readonly LabelledRow[];
  /** Whether it was lined up with spaces, so that an empty cell leaves no trace. */
  readonly isTyped: boolean;
  /** How many gestures have both a row and a column. */
  readonly size: number;
}

export const MOST_TITLE_ROWS = 50;

/** The heading is the row whose cells come back most often as the labels of later rows. */
export function findGrid(rows: readonly Row[], isTyped: boolean): Grid | undefined {
  const starts = rows.map(({ cells }) =>
    cells
      .filter((cell) => cell !== '')
      .slice(0, 2)
      .map(nameKey),
  );
  let best = { index: 0, labels: new Set<string>(), score: 0 };
  rows.slice(0, MOST_TITLE_ROWS).forEach(({ cells }, index) => {
    const names = new Set(cells.map(nameKey));
    const labels = new Set(
      starts.slice(index + 1).flatMap((start) => start.find((cell) => names.has(cell)) ?? []),
    );
    // Results come back too, so they count for less. Of equals the later wins, for a title may
    // list the gestures.
    const score = [...labels].reduce(
      (sum, label) => sum + (resultIn(label) === undefined ? 2 : 1),
      0,
    );
    if (score >= best.score) best = { index, labels, score };
  });
  if (best.labels.size < 2) return undefined;

  const heading = rows[best.index];
  const body = rows
    .slice(best.index + 1)
    .filter(({ cells }) => cells.join() !== heading.cells.join());
  if (body.length === 0) return undefined;
  const grid = cutOut(heading, body, (cell) => best.labels.has(nameKey(cell)), isTyped);
  const hasEmptyCorner =
    grid.corner === '' &&
    heading.cells.findIndex((cell) => cell !== '') > body[0].cells.findIndex((cell) => cell !== '');
  return holdsOutcomes(grid) || hasEmptyCorner ? { ...grid, size: best.labels.size } : undefined;
}

function cutOut(
  heading: Row,
  body: readonly Row[],
  isLabel: (cell: string) => boolean,
  isTyped: boolean,
) {
  const labelIn = ({ cells }: Row) => cells.findIndex(isLabel);
  const sample = body.find((row) => labelIn(row) >= 0) ?? body[0];
  const column = Math.max(0, labelIn(sample));
  const rows = body.map((row) => {
    // A caption such as "Computer" may stand before a typed label.
    const at = isTyped
      ? Number(labelIn(row) === 1 && row.cells.length >= sample.cells.length - column + 1)
      : column;
    return { line: row.line, name: row.cells[at] ?? '', cells: row.cells.slice(at + 1) };
  });

  const { cells } = heading;
  const firstName = Math.max(0, labelIn(heading));
  const lacksCorner = firstName === column && cells.lastIndexOf(cells[column]) === column;
  const typedStart = Math.max(
    0,
    Math.min(firstName, cells.length - (sample.cells.length - column - 1)),
  );
  const start = isTyped ? typedStart : column + Number(!lacksCorner);
  const corner = cells.slice(0, start).join(' ').trim();
  return { heading: { line: heading.line, cells: cells.slice(start) }, corner, rows, isTyped };
}

/** Tells a table from sentences or records, in which names also come back. */
function holdsOutcomes({ heading, rows }: Omit<Grid, 'size'>): boolean {
  const names = heading.cells.map(nameKey);
  let lead = 0;
  for (const { name, cells } of rows) {
    const label = nameKey(name);
    if (!names.includes(label)) continue;
    cells.forEach((cell, column) => {
      const isOutcome =
        (resultIn(cell) ?? numberIn(cell)) !== undefined ||
        [label, names[column]].includes(nameKey(cell));
      if (cell.length > 1 || isOutcome) lead += isOutcome ? 1 : -1;
    });
  }
  return lead > 0;
}
