import type { Problems } from '../keeper/problems.js';
import { nameKey } from '../keeper/text.js';
import type { Grid } from './grid.js';
import type { Line } from './rows.js';
import { relationIn } from './vocabulary.js';

// A table reads as a valid game either way round, so its labels are the only warning.

const COLUMN_WINS =
  'This suggests that the column wins, but in a table the row wins. Swap rows and columns, or reword it.';
const CELLS_LOSE =
  'This suggests that the cells name the loser, but they must name the winner. Change them, or reword it.';

const label = (sides: string) =>
  new RegExp(`^\\W*(the )?(${sides})(['’]s)?( (move|throw|choice|hand|gesture))?s?\\W*$`, 'i');
/** The side from which results are told, and the side that it plays against. */
const OWN_SIDE = label('winner|winning|victor|attacker|attacking|you|your|me|my|p(layer)? ?1');
const OTHER_SIDE = label('loser|losing|defender|defending|opponent|enemy|them|their|p(layer)? ?2');

const TOLD_FOR_COLUMN = [
  /\b(result|payoff|outcome|score)s? (\w+ )?(for|to|of) (the )?(column|player ?2|second player|top player|\w+ (along|across|at|on) (the )?top)/i,
  /\bcolumn( player)?['’]s (point of view|perspective|result|payoff)/i,
  /^\W*(the |each )?row (loses to|is beaten by) (the )?column\W*$/i,
];
const NAMES_LOSER = /\b(table|cells?|entry|entries) \w+ (the loser|who loses)/i;

/** Reports a corner cell such as "loses to" or "Opponent \ You". */
export function checkCorner(grid: Grid, problems: Problems): void {
  const { corner, heading } = grid;
  const sides = corner.split(/[\\/]| vs\.? /i);
  const [rows, columns] = /→.*↓/.test(corner) ? sides.toReversed() : sides;
  const isSwapped = sides.length === 2 && (OTHER_SIDE.test(rows) || OWN_SIDE.test(columns));
  if (relationIn(corner) === -1 || /^los(er|ing)\b/i.test(rows) || (isSwapped && hasSides(grid))) {
    problems.add(heading.line, COLUMN_WINS);
  }
}

/** Reports the first title, legend or caption that would turn the table round. */
export function checkCaptions(grid: Grid, lines: readonly Line[], problems: Problems): void {
  const above = lines.findLast(({ line }) => line < grid.heading.line);
  const names = new Map(grid.rows.map(({ line, name }) => [line, name]));
  const isSwapped = ({ line, text }: Line) =>
    line === above?.line
      ? /^[\s,;|]/.test(text) && OWN_SIDE.test(text)
      : OTHER_SIDE.test(text.slice(0, Math.max(0, text.indexOf(names.get(line) ?? ''))));

  const reversal = lines.find(
    (line) => saysColumnWins(line.text) || (isSwapped(line) && hasSides(grid)),
  );
  if (reversal) problems.add(reversal.line, COLUMN_WINS);
  const losers = lines.find(({ text }) => NAMES_LOSER.test(text));
  if (losers) problems.add(losers.line, CELLS_LOSE);
}

/** Cells that name the winner mean the same from either side. */
function hasSides({ rows }: Grid): boolean {
  return !rows.some(({ name, cells }) => name && cells.map(nameKey).includes(nameKey(name)));
}

/** Unlike a legend, such as "+1: the row wins; -1: the column wins". */
function saysColumnWins(text: string): boolean {
  if (TOLD_FOR_COLUMN.some((pattern) => pattern.test(text))) return true;
  return (
    /\bcolumns? (wins?|beats?|defeats?)\b/i.test(text) &&
    !/\brows? (win|beat|defeat)|[-−]1|\blos[es]/i.test(text)
  );
}
