// Accounts for the rest of a file: whatever names gestures, or may give points, and was not used.
import { groupBy } from '#domain/group-by.js';
import { NOTES } from '#domain/keeper/fields.js';
import { nameKey } from '#domain/keeper/text.js';
import type { Mention, Node, Property } from '#domain/keeper/tree.js';
import { BULLET, endsInRelation } from './clauses.js';
import { isUnknown, listsGestures } from './document.js';
import { bare, isSelfWin, type ImportDraft, type Skipped } from './import-draft.js';
import { membersOf, mentionOf, textOf, wordsIn } from './json.js';
import { COMMENT, linesOf } from './rows.js';
import { impliedOutcome, numberIn } from './vocabulary.js';

/** The whole file, as data or as text. */
type Source = readonly Property[] | string;
type NameFinder = (text: string) => string[];

export const skippedIn = (source: Source, draft: ImportDraft): Skipped[] =>
  draft.skipped.concat(typeof source === 'string' ? [] : outside(source, draft));

/** The fields, lines and names that were left out. */
export function unreadIn(source: Source, skipped: Skipped[], draft: ImportDraft): Mention[] {
  const namedIn = nameFinder(draft);
  const speaks = (field: Skipped) =>
    draft.opponentIn(field.value, field.owner) !== undefined ||
    namedIn(wordsIn(field.value).join()).some((key) => key !== nameKey(field.owner));
  const unread = [...draft.leftOut];
  const noted = new Set(unread.map(({ name }) => name));
  for (const [name, fields] of byName(skipped))
    if (!noted.has(name) && (fields.some(speaks) || mayBePoints(fields, draft)))
      unread.push({ name: name || wordsIn(fields[0].value).join(', '), line: fields[0].line });
  if (typeof source === 'string')
    unread.push(
      ...unreadLines(draft.source ?? source, unread, namedIn, draft),
      ...strayItems(source, namedIn, draft),
    );
  return unread.sort((a, b) => a.line - b.line);
}

/** The fields that might list the wins, if only the user can tell, each with one that it would give. */
export function rivalFields(skipped: Skipped[], draft: ImportDraft, isRefused: boolean) {
  const { field, assumption, claims, options } = draft;
  const examples = new Map<string, string>();
  // Where types are weak or strong against themselves, those words do not mean what ours do.
  const isChart = claims.filter(isSelfWin).length > 1;
  // "prey" and "predators" give no hint of their direction.
  const isGuess = field && assumption && (isRefused || impliedOutcome(field) === undefined);
  if (options.isInstalled === true || !(isChart || isGuess)) return examples;
  if (isGuess) examples.set(field, `${assumption.winner} beats ${assumption.loser}`);
  for (const [name, fields] of byName(isChart ? draft.ruleFields : skipped)) {
    const wins = fields.flatMap(({ owner, value }) => {
      const loser = owner && draft.opponentIn(value, owner);
      return loser ? `${owner} beats ${loser}` : [];
    });
    if (name && wins.length > 1 && fields.length >= draft.gestures.size)
      examples.set(name, wins[0]);
  }
  return examples;
}

const byName = (fields: readonly Skipped[]) =>
  [...groupBy(fields, ({ name }) => name)].filter(([name]) => !NOTES.includes(name));

/** The largest parts of the data in which nothing was read. A map gives one for each gesture. */
function outside(members: readonly Property[], draft: ImportDraft): Skipped[] {
  const isTouched = (node: Node): boolean =>
    draft.read.has(node) || membersOf(node).some(({ value }) => isTouched(value));
  return members.flatMap((field): Skipped[] => {
    const inner = membersOf(field.value);
    if (isTouched(field.value)) return draft.read.has(field.value) ? [] : outside(inner, draft);
    const names = inner.map((it) => (it.name ? it : mentionOf(it.value)));
    const strays = names.filter(({ name }) => name && !draft.recognizes(name));
    const whole = { ...field, owner: '' };
    if (2 * strays.length >= names.length || !names[0].name) return [whole];
    draft.leftOut.push(...strays);
    if (inner[0].name)
      return [...inner.map((it) => ({ ...field, value: it.value, owner: it.name })), whole];
    // A list of all the gestures says nothing more about them.
    const hasAll = names.length - strays.length === draft.gestures.size;
    return hasAll && (isUnknown(field) || listsGestures(field.name)) ? [] : [whole];
  });
}

/** Numbers that set some records apart, and are not ids such as 1, 2, 3, in a game without points. */
function mayBePoints(fields: readonly Skipped[], { pointsClaims, skipped }: ImportDraft): boolean {
  const numbers = fields.map(({ value }) => numberIn(textOf(value)) ?? 0);
  const follows = (step: number) => numbers.every((it, at) => it === numbers[0] + step * at);
  const differ = fields.length > 1 ? !follows(0) && !follows(1) : skipped.includes(fields[0]);
  return pointsClaims.length === 0 && numbers.every((it) => it > 0) && differ;
}

/** The lines that name a gesture of which no rule on them speaks, except comments and titles. */
function unreadLines(
  text: string,
  noted: readonly Mention[],
  namedIn: NameFinder,
  draft: ImportDraft,
): Mention[] {
  const used = draft.claims
    .flatMap((it) => [it.subject, it.other])
    .concat(...draft.gestures.values());
  const spoken = new Set(used.map(({ line, name }) => `${line} ${nameKey(name)}`));
  const notedLines = new Set(noted.map(({ line }) => line));
  return linesOf(text).flatMap(({ line, text }) => {
    const names = namedIn(text);
    if (names.every((name) => spoken.has(`${line} ${name}`)) || notedLines.has(line)) return [];
    const isTitle = wordsOf(text).length === wordsOf(names.join()).length && !/[<>→]/.test(text);
    if (COMMENT.test(text) || isTitle || endsInRelation(text.replace(/[:*]/g, ''))) return [];
    return [{ line, name: text.replace(BULLET, '').trim() }];
  });
}

/** The items that name no gesture, in a list that is mostly of bare gestures. */
function strayItems(text: string, namedIn: NameFinder, draft: ImportDraft): Mention[] {
  const names = new Set(draft.names.map(bare));
  const items = linesOf(text)
    .filter((it) => BULLET.test(it.text))
    .map(({ line, text }, at) => ({
      line,
      name: text.replace(BULLET, '').trim(),
      list: line - at,
    }));
  const isGesture = ({ name }: Mention) => names.has(bare(name));
  return [...groupBy(items, ({ list }) => list).values()]
    .filter((list) => 2 * list.filter(isGesture).length > list.length)
    .flatMap((list) => list.filter((it) => !isGesture(it) && namedIn(it.name).length === 0));
}

const wordsOf = (text: string) => nameKey(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Finds the gestures in a text. A name that is a number or one letter could be any 2 or "a". */
function nameFinder({ gestures }: ImportDraft): NameFinder {
  const names = [...gestures.keys()].filter((key) => !/^([a-z]|\d+)$/.test(key));
  const keys = new Map(names.map((key) => [wordsOf(key).join(), key]));
  const lengths = [...new Set(names.map((key) => wordsOf(key).length || 1))];
  return (text) =>
    wordsOf(text).flatMap((_, at, words) =>
      lengths.flatMap((length) => keys.get(words.slice(at, at + length).join()) ?? []),
    );
}
