import { nameKey } from '../keeper/text.js';
import type { Grid } from './grid.js';
import { winnerNamed } from './phrases.js';
import { numberIn, resultIn } from './vocabulary.js';

/** Tells a table from sentences or records, in which names also come back. */
export function holdsOutcomes({ heading, rows }: Grid): boolean {
  const columns = heading.cells.map(nameKey);
  const labels = new Set(rows.map(({ name }) => nameKey(name)));
  const isLabel = (cell: string) => labels.has(nameKey(cell));
  const own = rows.filter(({ name }) => columns.includes(nameKey(name)));
  const areSentences = own.every(
    ({ cells }) => cells.length === 2 && !isLabel(cells[0]) && isLabel(cells[1]),
  );
  if (areSentences || heading.cells.filter(isLabel).length < 2) return false;

  const tiesWithItself = own.every(
    ({ name, cells }) => resultIn(cells[columns.indexOf(nameKey(name))] ?? '') === 0,
  );
  if (tiesWithItself) return true;

  // Cells give results or name winners. A mix of the two is "beats scissors".
  let [results, winners] = [0, 0];
  for (const { name, cells } of own) {
    cells.forEach((cell, column) => {
      const result = numberIn(cell) ?? resultIn(cell);
      const isWinner = winnerNamed(cell, name, heading.cells[column] ?? '') !== undefined;
      if (cell === '' || (cell.length === 1 && result === undefined && !isWinner)) return;
      results += result === undefined ? -1 : 1;
      winners += isWinner || result === 0 ? 1 : -1;
    });
  }
  return Math.max(results, winners) > 0;
}
