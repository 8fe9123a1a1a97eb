import type { Outcome } from '../gestures/game.js';
import type { Draft } from './open-draft.js';
import { nameKey } from '../keeper/text.js';
import { readPhrase } from './phrases.js';
import type { Row } from './rows.js';
import { resultIn } from './vocabulary.js';

/** Rows of [winner, verb, loser] or [first, second, verb or result]; under a field, pairs too. */
export function readTuples(rows: readonly Row[], draft: Draft, stated?: Outcome): void {
  const triples = rows.map(({ cells }) => cells.map(nameKey)).filter(({ length }) => length === 3);
  const names = new Set([...draft.gestures.keys(), ...triples.map(([first]) => first)]);
  const namesAt = (column: number) => triples.filter((cells) => names.has(cells[column])).length;
  const endInVerdicts = triples.every(
    ([a, b, verdict]) =>
      verdict === a || verdict === b || (!names.has(verdict) && resultIn(verdict) !== undefined),
  );
  const [otherAt, phraseAt] = endInVerdicts || namesAt(1) > namesAt(2) ? [1, 2] : [2, 1];
  const areAllNames = !endInVerdicts && namesAt(phraseAt) > triples.length / 2;

  for (const { cells, line } of rows) {
    const pairWith = (column: number) => ({
      subject: { name: cells[0], line },
      other: { name: cells[column], line },
    });
    if (cells.length === 2 && stated !== undefined) readPhrase(pairWith(1), '', draft, stated);
    else if (cells.length === 3 && !areAllNames)
      readPhrase(pairWith(otherAt), cells[phraseAt], draft, stated);
    else
      draft.problems.add(
        line,
        'This does not say who beats whom. Give the winner, a verb and the loser: "bear", "beats", "ninja".',
      );
  }
}
