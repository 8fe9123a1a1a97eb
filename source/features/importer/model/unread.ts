// Accounts for the rest of a file: whatever names gestures, or may give points, and was not used.
import { NOTES } from '#domain/keeper/fields.js';
import { nameKey } from '#domain/keeper/text.js';
import type { Mention, Node, Property } from '#domain/keeper/tree.js';
import { BULLET, endsInRelation } from './clauses.js';
import { isUnknown, listsGestures } from './document.js';
import type { ImportDraft, Skipped } from './import-draft.js';
import { membersOf, mentionOf, namesIn, textOf, wordsIn } from './json.js';
import { COMMENT, linesOf } from './rows.js';
import { numberIn } from './vocabulary.js';

/**
 * The fields, lines and names that were left out of `source`, the whole file as data or as text.
 * `relations` are the fields among them that might list the wins, each with one that it would give.
 */
export function unreadIn(source: readonly Property[] | string, draft: ImportDraft) {
  const namedIn = nameFinder(draft);
  const all = [...draft.skipped, ...(typeof source === 'string' ? [] : outside(source, draft))];
  const byName = new Map<string, Skipped[]>(all.map(({ name }) => [name, []]));
  for (const it of all) byName.get(it.name)?.push(it);
  const unread = [...draft.leftOut];
  const relations = new Map<string, string>();
  for (const [name, fields] of [...byName].filter(([name]) => !NOTES.includes(name))) {
    const wins = fields.flatMap(({ owner, value }) => {
      const isOther = (word: string) => draft.recognizes(word) && nameKey(word) !== nameKey(owner);
      const loser = namesIn(value).find(isOther);
      return loser ? [owner && `${owner} beats ${loser.trim()}`] : [];
    });
    const speaks = ({ owner, value }: Skipped) =>
      namedIn(wordsIn(value).join()).some((key) => key !== nameKey(owner));
    if (name && wins[0] && wins[1] && fields.length >= draft.gestures.size)
      relations.set(name, wins[0]);
    if (wins.length > 0 || fields.some(speaks) || mayBePoints(fields, draft))
      unread.push({ name: name || wordsIn(fields[0].value).join(', '), line: fields[0].line });
  }
  if (typeof source === 'string')
    unread.push(...unreadLines(draft.source ?? source, unread, draft));
  return { unread: unread.sort((a, b) => a.line - b.line), relations };
}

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
function unreadLines(text: string, noted: readonly Mention[], draft: ImportDraft): Mention[] {
  const used = draft.claims
    .flatMap((it) => [it.subject, it.other])
    .concat(...draft.gestures.values());
  const spoken = new Set(used.map(({ line, name }) => `${line} ${nameKey(name)}`));
  const [namedIn, notedLines] = [nameFinder(draft), new Set(noted.map(({ line }) => line))];
  return linesOf(text).flatMap(({ line, text }) => {
    const names = namedIn(text);
    if (names.every((name) => spoken.has(`${line} ${name}`)) || notedLines.has(line)) return [];
    const isTitle = wordsOf(text).length === wordsOf(names.join()).length && !/[<>→]/.test(text);
    if (COMMENT.test(text) || isTitle || endsInRelation(text.replace(/[:*]/g, ''))) return [];
    return [{ line, name: text.replace(BULLET, '').trim() }];
  });
}

const wordsOf = (text: string) => nameKey(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Finds the gestures in a text. A name that is a number or one letter could be any 2 or "a". */
function nameFinder({ gestures }: ImportDraft): (text: string) => string[] {
  const names = [...gestures.keys()].filter((key) => !/^([a-z]|\d+)$/.test(key));
  const keys = new Map(names.map((key) => [wordsOf(key).join(), key]));
  const lengths = [...new Set(names.map((key) => wordsOf(key).length || 1))];
  return (text) =>
    wordsOf(text).flatMap((_, at, words) =>
      lengths.flatMap((length) => keys.get(words.slice(at, at + length).join()) ?? []),
    );
}
