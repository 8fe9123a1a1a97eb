// Numbers beside the rules that may be meant as points, but were not read as points.
import { nameKey } from '#domain/keeper/text.js';
import type { Mention, Property } from '#domain/keeper/tree.js';
import { BULLET } from './clauses.js';
import type { ImportDraft } from './import-draft.js';
import { membersOf, textOf, wordsIn } from './json.js';
import { COMMENT, linesOf } from './rows.js';
import { fieldRelation, numberIn } from './vocabulary.js';

const NUMBER = /(?<![\w.-]|player )\d+(?![\w%]|\.\d)/gi;
const MORE_THAN_ONE = /\b(double|twice|triple|([2-9]|\d{2,}) (points|pts))\b/i;

/** Whether numbers could be points: positive, not all equal, and not ids such as 1, 2, 3. */
function areAmounts(given: readonly (number | undefined)[]): boolean {
  const numbers = given.map((number) => number ?? 1);
  return (
    numbers.every((number) => number > 0) &&
    numbers.some((number) => number !== numbers[0]) &&
    given.some((number, at) => number !== numbers[0] + at)
  );
}

/** A field such as "score" in the records of the rules, or a map from the gestures to numbers. */
export function amountsInData(
  entries: readonly Property[],
  draft: ImportDraft,
): Mention | undefined {
  const isGesture = (word: string) => draft.knows(word);
  const amountOf = (field?: Property) => {
    const text = textOf(field?.value);
    return isGesture(text) ? undefined : numberIn(text);
  };
  const isNote = ({ name }: Property) =>
    !isGesture(name) && fieldRelation(name) === undefined && !/^(id|key)$/i.test(name);

  const amongRecords = (members: readonly Property[]) => {
    const records = members
      .filter(({ value }) => value.type === 'object' && wordsIn(value).some(isGesture))
      .map(({ value }) => new Map(membersOf(value).map((field) => [field.name, field])));
    const notes = new Map(records.toReversed().flatMap((record) => [...record]));
    return [...notes.values()]
      .filter(isNote)
      .find(({ name }) => areAmounts(records.map((record) => amountOf(record.get(name)))));
  };
  const isMapOfAmounts = ({ value }: Property) =>
    membersOf(value).every(({ name }) => isGesture(name)) &&
    areAmounts(membersOf(value).map(amountOf));
  const search = (members: readonly Property[]): Mention | undefined =>
    members.find(isMapOfAmounts) ??
    amongRecords(members) ??
    members.map(({ value }) => search(membersOf(value))).find(Boolean);
  return search(entries);
}

/** A number in a rule's line, one beside each gesture, or words such as "rock counts double". */
export function amountsInText(text: string, draft: ImportDraft): Mention | undefined {
  if (!/\d/.test(text) && !MORE_THAN_ONE.test(text)) return undefined;
  const wordsOf = (words: string) => nameKey(words).split(/[^\p{L}\p{N}]+/u);
  const words = [...draft.gestures.keys()].flatMap(wordsOf);
  // Where names are numbers, amounts cannot be told from them. A name of one letter could be any "a".
  if (words.some((word) => /^\d+$/.test(word))) return undefined;
  const names = new Set(words.filter(({ length }) => length > 1));
  const lines = linesOf(text)
    .filter(({ text }) => !COMMENT.test(text) && wordsOf(text).some((word) => names.has(word)))
    .map(({ line, text }) => ({ line, name: text.replace(BULLET, '').trim() }));
  const amountOf = ({ name }: Mention) => numberIn(name.match(NUMBER)?.join(' and ') ?? '');

  const ruleLines = new Set(draft.claims.flatMap((it) => (it.inTable ? [] : it.other.line)));
  const inTable = new Set(draft.claims.flatMap((it) => (it.inTable ? it.other.line : [])));
  const rules = lines.filter(({ line }) => ruleLines.has(line));
  const numbered = lines.filter((it) => !inTable.has(it.line) && amountOf(it));
  return (
    [rules, numbered].find((group) => areAmounts(group.map(amountOf)))?.find(amountOf) ??
    lines.find(({ name }) => MORE_THAN_ONE.test(name))
  );
}
