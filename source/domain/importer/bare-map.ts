import { quoted } from '../words.js';
import type { Problems } from '../keeper/problems.js';
import { nameKey } from '../keeper/text.js';
import { type FieldSet, isNote } from './fields.js';
import { type Entry, type Node, textOf } from './json.js';
import { namesListedIn } from './opponents.js';

/** With one of these, a file keeps its gestures under a field. */
const HOLDS_GESTURES = ['gestures', 'beats', 'outcomes', 'cycle'];

/**
 * The keys that are gestures, in a file that is a bare map from winner to losers. Fields may stand
 * among them, and a gesture may be called "name" or "cycle": what tells is being an opponent.
 */
export function gesturesAtTop(
  entries: readonly Entry[],
  fields: FieldSet<string>,
  problems: Problems,
): Set<Entry> {
  const isField = ({ name }: Entry) => fields.roleOf(name) !== undefined || isNote(name);
  const others = entries.filter((entry) => !isField(entry));
  const keys = new Set(entries.map(({ name }) => nameKey(name)));
  const named = new Set(others.flatMap(({ value }) => wordsIn(value)));
  for (const { value } of others) {
    if (value.type === 'scalar')
      namesListedIn(textOf(value)).forEach((name) => named.add(nameKey(name)));
  }
  // A gesture with a field's name has opponents too.
  for (const { name, value } of entries.filter(isField)) {
    if (named.has(nameKey(name))) wordsIn(value).forEach((word) => named.add(word));
  }
  const shapes = new Set(others.map(({ value }) => value.type));

  const isOpponent = ({ name }: Entry) => named.has(nameKey(name));
  const hasOpponent = ({ value }: Entry) => wordsIn(value).some((word) => keys.has(word));
  const isGesture = (entry: Entry) => {
    if (isField(entry)) return isOpponent(entry) && shapes.has(entry.value.type);
    if (isOpponent(entry) || hasOpponent(entry)) return true;
    if (entry.value.type === 'scalar' || isMapOfItsOwn(entry.value)) return false;
    return entries.length === 1 || !fields.likelyMeant(entry.name);
  };

  const gestures = new Set(entries.filter(isGesture));
  const rest = entries.filter((entry) => !gestures.has(entry));
  const isHeld = rest.some(({ name }) => HOLDS_GESTURES.includes(fields.roleOf(name) ?? ''));
  if (isHeld && ![...gestures].some(isOpponent)) return new Set();

  for (const entry of rest) {
    if (!isNote(entry.name) || !shapes.has(entry.value.type) || !hasOpponent(entry)) continue;
    problems.add(
      entry.line,
      `${quoted(entry.name)} could be a gesture or a note. Move the gestures under "beats".`,
    );
  }
  return gestures;
}

/** The rules under a field that we do not know, which may run either way. */
function isMapOfItsOwn(node: Node): boolean {
  if (node.type !== 'object') return false;
  const named = new Set(node.entries.flatMap(({ value }) => wordsIn(value)));
  return node.entries.some(({ name }) => named.has(nameKey(name)));
}

function wordsIn(node: Node): string[] {
  if (node.type === 'scalar') return [nameKey(textOf(node))];
  if (node.type === 'array') return node.items.flatMap(wordsIn);
  return node.entries.flatMap(({ name, value }) => [nameKey(name), ...wordsIn(value)]);
}
