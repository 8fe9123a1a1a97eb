// Tables whose heading does not repeat the names of the rows: it is shortened, missing or different.
import { nameKey } from '#domain/keeper/text.js';
import { listedUpTo, quoted } from '#domain/words.js';
import { bare, MOST_NAMES } from './import-draft.js';
import type { Row } from './rows.js';
import { CROSSED_OUT, isAmount, isCell, isTotal } from './vocabulary.js';

const filled = ({ cells }: Row) => cells.filter(Boolean);
const some = (texts: readonly string[]) => listedUpTo(3, texts);

/** The rows that hold a name and then cells, and the row above them. Amounts may have one remark. */
function bodyOf(rows: readonly Row[]) {
  const body = rows.slice(0, MOST_NAMES).filter((row) => {
    const [name, ...cells] = filled(row);
    const words = cells.filter((it) => !isCell(it) && !CROSSED_OUT.test(it));
    const areCells =
      words.length < 2 &&
      !words.includes(cells[0]) &&
      cells.some(words.length > 0 ? isAmount : isCell);
    return areCells && !isCell(name) && !isTotal(name);
  });
  return { body, above: rows.findLast(({ line }) => line < body[0]?.line) };
}

/** Whether a heading ends in a name, as "vs Poison" does, or shortens it, as "PSN" does. */
function standsFor(heading: string, name: string): boolean {
  const [[initial, ...letters], whole] = [Array.from(bare(heading)), bare(name)];
  if (bare(heading.replace(/^\S*?[ _]/, '')) === whole) return true;
  let at = 1;
  return whole.startsWith(initial) && letters.every((it) => (at = whole.indexOf(it, at) + 1) > 0);
}

/** The rows under a heading that has their names in their order, and a note that says so. */
export function withFullHeading(
  rows: readonly Row[],
  isTyped: boolean,
): { rows: Row[]; note: string } | undefined {
  const { body, above } = bodyOf(rows);
  if (body.length < 2) return undefined;
  const column = body[0].cells.findIndex(Boolean);
  const below = rows.slice(rows.indexOf(body[0]));

  if (!above || filled(above).length < body.length) {
    const width = Math.max(
      ...body.map(
        ({ cells }) => cells.findLastIndex((it) => isCell(it) || CROSSED_OUT.test(it)) - column,
      ),
    );
    const cells = [...Array<string>(column + 1).fill(''), ...body.map((row) => row.cells[column])];
    const note =
      'The table has no heading, so its columns are taken to follow the order of its rows.';
    const names = new Set(cells.filter(Boolean));
    const isHeading = (row: Row) => row.cells.filter((it) => names.has(it)).length > 1;
    const fits = width === body.length && width > 2 && !rows.some(isHeading);
    return fits ? { rows: [{ line: body[0].line, cells }, ...below], note } : undefined;
  }

  const start = isTyped || above.cells.length < body[0].cells.length ? 0 : column + 1;
  const guesses: string[] = [];
  let matched = 0;
  const cells = above.cells.map((cell, at) => {
    const name = below.at(matched)?.cells[column] ?? '';
    // "DR" has the letters of "Dark", but starts "Dragon".
    const starts = (label: string) => bare(label).startsWith(bare(cell));
    const isAnothers = !starts(name) && body.some((row) => starts(row.cells[column] ?? ''));
    if (at < start || !cell || !standsFor(cell, name) || isAnothers) return cell;
    if (nameKey(cell) !== nameKey(name) && matched < body.length)
      guesses.push(`${quoted(cell)} is ${quoted(name)}`);
    return below[matched++].cells[column];
  });
  const note = `The columns are taken to follow the order of the rows: ${some(guesses)}.`;
  if (guesses.length === 0 || matched < body.length) return undefined;
  return { rows: rows.with(rows.indexOf(above), { ...above, cells }), note };
}

/** What rows of cells seem to be, if their heading has different names from their labels. */
export function unmatchedTable(rows: readonly Row[]): string | undefined {
  const { body, above } = bodyOf(rows);
  const labels = body.map((row) => filled(row)[0]);
  if (!above || body.length < 2 || new Set(labels).size < labels.length) return undefined;
  const width = Math.max(...body.map((row) => filled(row).length - 1));
  const top = filled(above).slice(-Math.max(width, body.length));
  if (width < 2 || top.length < width || top.some(isAmount)) return undefined;
  const [across, down] = [top, labels].map((names) => some(names.map((name) => quoted(name))));
  return `a table whose columns (${across}) and rows (${down}) name different moves`;
}
