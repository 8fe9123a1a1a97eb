// Our own fields as other people write them. They are normalized here, and validated by the keeper.
import { distance } from 'fastest-levenshtein';
import { Fields, type Shape } from '#domain/keeper/fields.js';
import type { Problems } from '#domain/keeper/problems.js';
import { nameKey, tidy } from '#domain/keeper/text.js';
import { treeOf, valueOf, type Node, type Property } from '#domain/keeper/tree.js';
import { squashed } from './vocabulary.js';

export function entryCalled(field: string, entries: readonly Property[]): Property | undefined {
  return entries.find(({ name }) => squashed(name) === squashed(field));
}

/** The entries that are fields of a shape, as we write them: "Cycle": "Next" is "cycle": "next". */
export function normalizeFields(entries: readonly Property[], shape: Shape): Property[] {
  return Object.entries(shape).flatMap(([name, schema]) => {
    const entry = entryCalled(name, entries);
    if (!entry) return [];
    const spellings = spellingsOf(entry.value);
    if (spellings[0] === null || spellings[0] === '') return [];
    const fit = spellings.find((spelling) => schema.safeParse(spelling).success);
    return [
      { ...entry, name, value: fit === undefined ? entry.value : treeOf(fit, entry.value.line) },
    ];
  });
}

/** Only those whose value fits. In somebody else's format, the others mean something else. */
export function fitting(entries: readonly Property[], shape: Shape): Property[] {
  return normalizeFields(entries, shape).filter(
    ({ name, value }) => shape[name].safeParse(valueOf(value)).success,
  );
}

/** A value as written, and then as it may have been meant: "Next" as "next", "2" as 2, 2 as "2". */
function spellingsOf(node: Node): unknown[] {
  const value = valueOf(node);
  if (typeof value === 'number') return [value, String(value)];
  if (typeof value !== 'string') return [value];
  const text = tidy(value.replace(/[\t\r\n]/g, ' '));
  const lower = nameKey(text);
  if (lower === 'true' || lower === 'false') return [text, lower === 'true'];
  return /^\d+(\.\d+)?$/.test(text) ? [text, Number(text)] : [text, lower];
}

/** Whether a name is a typo of a field's: "baets" or "plurl", but not "stats". */
export function isTypoOf(field: string, name: string): boolean {
  const [meant, typed] = [squashed(field), squashed(name)];
  const letters = (word: string) => word.split('').sort().join('');
  if (typed === meant || typed === `${meant}s` || Math.abs(typed.length - meant.length) > 1)
    return false;
  const edits = distance(typed, meant);
  return letters(typed) === letters(meant) ? edits === 2 : edits === 1 && meant.length > 4;
}

/** These fields, and the misspellings of them among other entries, which are reported. */
export function fieldsWithTypos(
  fields: readonly Property[],
  others: readonly Property[],
  known: readonly string[],
  problems: Problems,
): Fields {
  const typos = others.filter(({ name }) => known.some((field) => isTypoOf(field, name)));
  return new Fields([...fields, ...typos], known, problems);
}
