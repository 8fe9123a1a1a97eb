import type { Outcome } from '../gestures/game.js';
import type { Draft, Mention } from './open-draft.js';
import { nameKey } from '../keeper/text.js';
import { entriesOf } from './fields.js';
import { GESTURE, readGesture } from './gesture.js';
import { type Entry, mentionOf, type Node, textOf } from './json.js';
import { describesPair, isPairField, readPair } from './pair-records.js';
import { isRelation } from './vocabulary.js';

const EXAMPLES = '{ "name": "bear", "beats": ["ninja"] } or { "winner": "bear", "loser": "ninja" }';

/** A list of objects, each about one gesture or one pair. */
export function readRecords(records: readonly Node[], draft: Draft, stated?: Outcome): void {
  const isPair = (record: Node) =>
    record.type === 'object' &&
    describesPair(record.entries.map(({ name }) => name).filter((name) => !draft.knows(name)));
  const subjects = records.map((record) => (isPair(record) ? undefined : subjectOf(record)));
  draft.introduce(subjects.filter((subject) => subject !== undefined));

  records.forEach((record, index) => {
    const entries = entriesOf(record, EXAMPLES, draft.problems);
    const subject = subjects[index];
    if (subject) {
      const id = entryWith('id', entries)?.value;
      if (id?.type === 'scalar') draft.aliases.set(nameKey(textOf(id)), nameKey(subject.name));
      readGesture(subject, entries, draft, 'record');
    } else if (isPair(record)) {
      readPair(record.line, entries, draft, stated);
    } else if (record.type === 'object') {
      draft.problems.add(record.line, `This names no gesture. Write it like ${EXAMPLES}.`);
    }
  });
}

/** { "r": { "name": "rock", ... } }: records, for which the keys are other names. Else false. */
export function readNamedRecords(map: readonly Entry[], draft: Draft): boolean {
  const isNamed = ({ value }: Entry) => value.type === 'object' && entryWith('name', value.entries);
  if (entryWith('name', map) || !map.every(isNamed)) return false;
  for (const { name, value } of map)
    draft.aliases.set(nameKey(name), nameKey(subjectOf(value)?.name ?? name));
  readRecords(
    map.map(({ value }) => value),
    draft,
  );
  return true;
}

/** The gesture that a record is about. A misspelt "name" serves, and is reported with the rest. */
export function subjectOf(record: Node): Mention | undefined {
  if (record.type !== 'object') return undefined;
  const { entries } = record;
  const { value } =
    entryWith('name', entries) ??
    entryWith('title', entries) ??
    entryWith('id', entries) ??
    entries.find(({ name }) => GESTURE.likelyMeant(name) === 'name') ??
    {};
  return value?.type === 'scalar' ? mentionOf(value) : undefined;
}

function entryWith(role: string, entries: readonly Entry[]): Entry | undefined {
  return entries.find(({ name }) => GESTURE.roleOf(name) === role);
}

/** Whether a row of a table names the fields of records. */
export function isRecordHeading(cells: readonly string[]): boolean {
  const roles = cells.map((cell) => GESTURE.roleOf(cell));
  if (roles.includes('name') && roles.some(isRelation)) return true;
  return describesPair(cells) && cells.filter(isPairField).length > 1;
}
