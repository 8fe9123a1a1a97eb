import { cached } from '#domain/cached.js';
import { sum } from '#domain/sum.js';
import { widthOf } from './width.cjs';

export { widthOf };

export type Align = 'left' | 'right' | 'center';

export const COLUMN_GAP = '  ';
/** In fewer cells, a beginning, a mark and an end do not fit. */
const NARROWEST_APART = 3;
const NARROWEST_WORDS = 14;
const FEWEST_COLUMNS = 3;

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

export function pad(text: string, width: number, align: Align = 'left'): string {
  const spare = Math.max(0, width - widthOf(text));
  const before = { left: 0, center: spare >> 1, right: spare }[align];
  return ' '.repeat(before) + text + ' '.repeat(spare - before);
}

/** Rows of cells as lines in which the columns line up. Columns are left-aligned unless told. */
export function alignColumns(
  rows: readonly (readonly string[])[],
  aligns: readonly Align[] = [],
  gap = COLUMN_GAP.length,
): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  }
  return rows.map((row) =>
    row
      .map((cell, column) => pad(cell, widths[column], aligns[column]))
      .join(' '.repeat(gap))
      .trimEnd(),
  );
}

let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for single characters. The segmenter is slow to make, so it is made late. */
export function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Measuring text that is not Latin is slow, and a long report repeats its words. */
const widthOfWord = cached(widthOf);

/** Breaks at spaces. A word longer than the width keeps a line to itself, unless `hard` breaks it. */
export function wrap(text: string, width: number, { hard = false } = {}): string[] {
  // Unwrapped text keeps its trailing space, which is part of a Pong game's line.
  if (width === Infinity) return [text];
  const pieces = text
    .split(/(?<= )/)
    .flatMap((word) => (hard && widthOfWord(word.trimEnd()) > width ? graphemesOf(word) : word));

  const lines: string[] = [];
  let used = 0;
  for (const piece of pieces) {
    const fits = lines.length > 0 && used + widthOfWord(piece.trimEnd()) <= width;
    used = (fits ? used : 0) + widthOfWord(piece);
    if (fits) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/** Plain text in at most this many cells, with a mark if it was cut. */
export function shortened(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = graphemesOf(text);
  while (characters.length > 0 && widthOf(characters.join('')) >= width) characters.pop();
  return width > 0 ? `${characters.join('')}…` : '';
}

/** The same for several names. Those that would then look alike keep the part where they differ. */
export function shortenedApart(names: readonly string[], width: number): string[] {
  const cuts = names.map((name) => shortened(name, width));
  if (width < NARROWEST_APART) return cuts;
  return names.map((name, at) => {
    if (cuts[at] === name) return name;
    const alike = [...new Set(names.filter((_, other) => cuts[other] === cuts[at]))];
    return alike.length > 1 ? withoutMiddles(alike, width)[alike.indexOf(name)] : cuts[at];
  });
}

/** Names that begin alike, each as a little of that beginning and as much of its end as fits. */
function withoutMiddles(names: readonly string[], width: number): string[] {
  const start = shortened(names[0], Math.ceil(width / 3));
  const room = width - widthOf(start);
  const spelt = names.map(graphemesOf);
  const rests = (from: number) => spelt.map((letters) => letters.slice(from).join(''));
  let from = 0;
  while (widest(rests(from)) > room && spelt.every((letters) => letters[from] === spelt[0][from]))
    from++;
  return shortenedApart(rests(from), room).map((rest) => start + rest);
}

/**
 * Cells padded to line up in at most this width, with their gaps. The widest columns of words give way first, and then
 * the last columns are left out, so that no figure is ever cut.
 */
export function fitCells(
  rows: readonly (readonly string[])[],
  width: number,
  aligns: readonly Align[] = [],
): string[][] {
  const columns = rows[0].map((_, at) => rows.map((row) => row[at]));
  const widths = columns.map(widest);
  const fits = (sizes: number[]) => sum(sizes) + COLUMN_GAP.length * (sizes.length - 1) <= width;
  const capped = (most: number) =>
    widths.map((own, at) => (aligns[at] === 'right' ? own : Math.min(own, most)));
  while (widths.length > FEWEST_COLUMNS && !fits(capped(NARROWEST_WORDS))) widths.pop();
  let most = Math.max(...widths);
  while (most > 1 && !fits(capped(most))) most--;
  const cut = capped(most).map((size, at) =>
    shortenedApart(columns[at], size).map((cell) => pad(cell, size, aligns[at])),
  );
  return rows.map((_, row) => cut.map((column) => column[row]));
}

/** The same as lines. */
export const fitColumns = (...table: Parameters<typeof fitCells>): string[] =>
  fitCells(...table).map((cells) => cells.join(COLUMN_GAP).trimEnd());
