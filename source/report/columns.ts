import { cached } from '#domain/cached.js';
import { widthOf } from './width.cjs';

export { widthOf };

export type Align = 'left' | 'right' | 'center';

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
  gap = 2,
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
