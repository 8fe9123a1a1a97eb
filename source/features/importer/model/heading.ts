// Tables whose heading does not repeat the names of the rows: it is shortened, missing or different.
import { nameKey } from '#domain/keeper/text.js';
import { listedUpTo, quoted } from '#domain/words.js';
import { bare, MOST_NAMES } from './import-draft.js';
import type { Row } from './rows.js';
import { CROSSED_OUT, isAmount, isCell, isTotal } from './vocabulary.js';

interface Mended {
  readonly rows: Row[];
  readonly note: string;
}

const NO_HEADING =
  'The table has no heading, so its columns are taken to follow the order of its rows.';

const isEntry = (text: string) => isCell(text) || CROSSED_OUT.test(text);
const filled = ({ cells }: Row) => cells.filter(Boolean);
const some = (texts: readonly string[]) => listedUpTo(3, texts);

/** The rows that hold a name and then cells, and the row above them. Amounts may have one remark. */
function bodyOf(rows: readonly Row[]) {
  const body = rows.slice(0, MOST_NAMES).filter((row) => {
    const [name, ...cells] = filled(row);
    const remarks = cells.filter((it) => !isEntry(it)).length;
    const areCells = remarks < 2 && cells.some(remarks > 0 ? isAmount : isCell);
    return areCells && isEntry(cells[0]) && !isCell(name) && !isTotal(name);
  });
  return { body, above: rows.findLast(({ line }) => line < body[0]?.line) };
}

/** Whether a heading ends in a name, as "vs Poison" does, or shortens it, as "PSN" does. */
function standsFor(heading: string, name: string, names: readonly string[]): boolean {
  const [[initial, ...letters], whole] = [Array.from(bare(heading)), bare(name)];
  const starts = (label: string) => bare(label).startsWith(bare(heading));
  if (starts(name) || bare(heading.replace(/^\S*?[ _]/, '')) === whole) return true;
  // "DR" has the letters of "Dark", but starts "Dragon".
  if (names.some(starts) || !whole.startsWith(initial)) return false;
  let at = 1;
  return letters.every((it) => (at = whole.indexOf(it, at) + 1) > 0);
}

/** The rows under a heading that has their names in their order, and a note that says so. */
export function withFullHeading(rows: readonly Row[], isTyped: boolean): Mended | undefined {
  const { body, above } = bodyOf(rows);
  if (body.length < 2) return undefined;
  const column = body[0].cells.findIndex(Boolean);
  const below = rows.slice(rows.indexOf(body[0]));
  const [names, labels] = [body, below].map((it) => it.map(({ cells }) => cells[column] ?? ''));
  if (!above || filled(above).length < body.length) {
    const isHeading = ({ cells }: Row) => cells.filter((it) => it && names.includes(it)).length > 1;
    const width = Math.max(...body.map(({ cells }) => cells.findLastIndex(isEntry) - column));
    if (width !== body.length || width < 3 || rows.slice(0, MOST_NAMES).some(isHeading))
      return undefined;
    const cells = [...Array<string>(column + 1).fill(''), ...names];
    return { rows: [{ line: body[0].line, cells }, ...below], note: NO_HEADING };
  }

  const start = isTyped || above.cells.length < body[0].cells.length ? 0 : column + 1;
  const guesses: string[] = [];
  let matched = 0;
  const cells = above.cells.map((cell, at) => {
    const name = labels.at(matched) ?? '';
    if (at < start || !cell || !standsFor(cell, name, names)) return cell;
    if (matched++ < body.length && nameKey(cell) !== nameKey(name))
      guesses.push(`${quoted(cell)} is ${quoted(name)}`);
    return name;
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
