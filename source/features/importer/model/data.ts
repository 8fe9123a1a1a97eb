// Rules as data: maps, records, tuples and matrices. A field that mentions other gestures is a
// rule, and one that mentions none is a note, whatever it is called.
import { EMPTY_NAME, NO_DIRECTION } from '#domain/keeper/check-draft.js';
import { expectList, GESTURE_FIELDS, reportUnexpected } from '#domain/keeper/fields.js';
import { nameKey } from '#domain/keeper/text.js';
import type { Mention, Node, Property } from '#domain/keeper/tree.js';
import { counted, likelyMeant, quoted } from '#domain/words.js';
import { readCells } from './cells.js';
import { findGrid } from './grid.js';
import { asNumber, LISTED, type Direction, type ImportDraft } from './import-draft.js';
import { entriesOf, mentionOf, namesListedIn, textOf, wordsIn } from './json.js';
import { entryCalled, fieldsWithTypos, fitting, normalizeFields } from './own-fields.js';
import { describesPair, readPair, readTuples } from './pairs.js';
import type { Row } from './rows.js';
import { readSentences } from './sentences.js';
import { readTable } from './table.js';
import {
  anyOf,
  fieldRelation,
  impliedOutcome,
  isCell,
  isNameField,
  isResult,
  isUsualNote,
  isVerbField,
  looksLikeVerb,
  numberIn,
  resultIn,
  SCORE,
} from './vocabulary.js';

const { verb, emoji, ...CHECKED_DETAILS } = GESTURE_FIELDS;
const isDetail = anyOf(`id title ${Object.keys(GESTURE_FIELDS).join(' ')}`);
const namesOpponent = anyOf('target opponent loser against');
const givesPoints = anyOf('points damage');
const pointsAmong = (fields: readonly Property[]) =>
  fields.find(({ name }) => givesPoints(name))?.value;
const givesResult = anyOf('result outcome');
const RECORDS = '{ "name": "bear", "beats": ["ninja"] } or { "winner": "bear", "loser": "ninja" }';

/** The value of "gestures": names, records, or a map from name to details. */
export function readGestureList(node: Node, draft: ImportDraft): void {
  if (node.type === 'object') return readMap(node.entries, draft, {});
  const items = expectList(node, '["bear", "ninja"]', draft.problems);
  for (const item of items) {
    const gesture = item.type === 'scalar' ? mentionOf(item) : subjectOf(item);
    if (gesture) draft.declare(gesture);
  }
  draft.isClosed = true;
  const records = items.filter(({ type }) => type !== 'scalar');
  readRecords(records, draft);
}

/** Whatever holds outcomes: a map, a matrix, or a list of records, tuples or sentences. */
export function readCollection(node: Node, draft: ImportDraft, direction: Direction): void {
  if (node.type === 'object') return readMap(node.entries, draft, direction);
  if (node.type === 'scalar') {
    if (textOf(node) !== '') reportUnexpected(node, '{ "bear": ["ninja"] }', draft.problems);
    return;
  }
  const { items } = node;
  if (items.length === 0) return;
  if (items.every(({ type }) => type === 'scalar')) {
    const lines = items.map((item) => ({ line: item.line, text: textOf(item) }));
    if (!readSentences(lines, draft, direction)) draft.problems.add(node.line, NO_DIRECTION);
    return;
  }
  const entries = items.map(entryOf).filter((entry) => entry !== undefined);
  if (entries.length === items.length && entries.some(({ value }) => value.type !== 'scalar'))
    return readMap(entries, draft, direction);
  const rows = items.map(rowOf).filter((row) => row !== undefined);
  if (rows.length < items.length) return readRecords(items, draft, direction);
  const grid = direction.stated === undefined && draft.gestures.size === 0 && findGrid(rows, false);
  if (grid) readTable(grid, draft);
  else if ((direction.stated ?? 1) === 1 && isMatrix(rows, draft)) readMatrix(rows, draft);
  else readTuples(rows, draft, direction);
}

/** ["bear", ["ninja"]] is an entry of a map. */
function entryOf(node: Node): Property | undefined {
  if (node.type !== 'array' || node.items.length !== 2 || node.items[0].type !== 'scalar')
    return undefined;
  return { ...mentionOf(node.items[0]), value: node.items[1] };
}

function rowOf(node: Node): Row | undefined {
  if (node.type !== 'array' || node.items.some(({ type }) => type !== 'scalar')) return undefined;
  return { line: node.line, cells: node.items.map((item) => textOf(item).trim()) };
}

/** Tells results from pairs of names, even when the gestures are called -1, 0 and 1. */
function isMatrix(rows: readonly Row[], draft: ImportDraft): boolean {
  const hasDiagonal = rows.every(({ cells }, row) => resultIn(cells[row] ?? '') === 0);
  // With no list of gestures, "1-2" is more likely a name than a score.
  const fits = (it: string) => isCell(it) && (draft.isClosed || !SCORE.test(it));
  const areCells = ({ cells }: Row) =>
    cells.every((it) => !it || fits(it)) && !cells.every((it) => draft.knows(it));
  return (hasDiagonal && rows.length === draft.gestures.size) || rows.some(areCells);
}

function readMatrix(rows: readonly Row[], draft: ImportDraft): void {
  const { names } = draft;
  const stop = (message: string) => draft.problems.stop(rows[0].line, message);
  if (!draft.isClosed) stop('A matrix needs its gestures in order, as a list under "gestures".');
  const sizes = `${counted(rows.length, 'row')} for ${counted(names.length, 'gesture')}`;
  if (rows.length !== names.length) stop(`The matrix has ${sizes}. Give each gesture one.`);
  const labelled = rows.map((row, index) => ({ ...row, name: names[index] }));
  readCells(names, labelled, draft);
}

/** A map whose keys are gestures, or other names for them: { "r": { "name": "rock" } }. */
export function readMap(all: readonly Property[], draft: ImportDraft, direction: Direction): void {
  const entries = all.filter(({ name }) => draft.knows(name) || !/^(\/\/|[$_]comment)$/.test(name));
  for (const { value } of entries) draft.read.add(value);
  // Under "beats" an inner key is always an opponent. Elsewhere it may be a field.
  const isOpen = direction.stated === undefined;
  const isNamed = ({ name, value }: Property) =>
    !isNameField(name) &&
    value.type === 'object' &&
    value.entries.some((it) => isNameField(it.name));
  if (isOpen && draft.gestures.size === 0 && entries.every(isNamed)) {
    for (const { name, value } of entries)
      draft.aliases.set(nameKey(name), nameKey(subjectOf(value)?.name ?? name));
    const records = entries.map(({ value }) => value);
    return readRecords(records, draft, direction);
  }
  draft.introduce(entries);
  if (isOpen && readAmounts(entries, draft)) return;
  for (const gesture of entries) {
    const { value } = gesture;
    if (isOpen && value.type === 'object') readGesture(gesture, value.entries, draft, direction);
    else readOpponents(gesture, value, draft, direction);
  }
}

/** Reads { "bear": { "ninja": 2, "hunter": -4 } } as a table. Returns false for anything else. */
function readAmounts(map: readonly Property[], draft: ImportDraft): boolean {
  const cellsOf = ({ value }: Property) => entriesOf(value);
  const textIn = ({ value }: Property) => wordsIn(value).join(', ');
  const cells = map.flatMap(cellsOf);
  const isTable = map.every(({ value }) => value.type === 'object');
  const isNumber = (cell: Property) => /^[-+\p{N}]/u.test(textIn(cell));
  const strays = cells.filter(({ name }) => !draft.knows(name));
  const isOutcome = (cell: Property) => cell.value.type === 'scalar' && isResult(textIn(cell));
  const namesWinner = (cell: Property) => draft.knows(textIn(cell));
  const areOutcomes =
    !draft.options.multipliers && [isOutcome, namesWinner].some((is) => cells.every(is));
  if (!isTable || cells.length === 0 || !cells.every(isNumber) || areOutcomes) return false;
  if (strays.length > (draft.options.multipliers ? cells.length / 2 : 0)) return false;
  for (const { name, line } of new Map(strays.map((it) => [it.name, it])).values())
    draft.problems.add(line, `${quoted(name)} has no entry of its own. Give it one, such as {}.`);

  const { names } = draft;
  const rows = map.map((row) => {
    const texts = new Map(cellsOf(row).map((cell) => [nameKey(cell.name), textIn(cell)]));
    return { ...row, cells: names.map((name) => texts.get(nameKey(name)) ?? '') };
  });
  readCells(names, rows, draft);
  return true;
}

/** A list of objects, each about one gesture or one pair. */
export function readRecords(
  records: readonly Node[],
  draft: ImportDraft,
  direction: Direction = {},
): void {
  const isPair = (record: Node) =>
    describesPair(entriesOf(record).flatMap(({ name }) => (draft.knows(name) ? [] : name)));
  const subjects = records.map((record) => (isPair(record) ? undefined : subjectOf(record)));
  const nameless = subjects.find((subject) => subject?.name.trim() === '');
  if (nameless && entriesOf(records[0]).some(({ name }) => fieldRelation(name)))
    draft.shape = 'certain';
  if (nameless) draft.problems.stop(nameless.line, EMPTY_NAME);
  draft.introduce(subjects.filter((subject) => subject !== undefined));
  const idField = idFieldOf(records.filter((_, index) => subjects[index]).map(entriesOf), draft);
  subjects.forEach((subject, index) => {
    const id = textOf(entryCalled(idField, entriesOf(records[index]))?.value);
    if (subject && id) draft.aliases.set(nameKey(id), nameKey(subject.name));
  });

  records.forEach((record, index) => {
    const subject = subjects[index];
    if (subject) readGesture(subject, entriesOf(record), draft, direction, true);
    else if (isPair(record))
      draft.withPoints(pointsAmong(entriesOf(record)), () =>
        readPair(record.line, entriesOf(record), draft, direction),
      );
    else reportUnexpected(record, RECORDS, draft.problems);
  });
}

/** The field by which records refer to one another, if it is not their name. */
function idFieldOf(records: readonly (readonly Property[])[], draft: ImportDraft): string {
  const lists = records.flat().filter(({ name }) => fieldRelation(name) !== undefined);
  const unknownNames = new Set(
    lists.flatMap(({ value }) => wordsIn(value)).filter((word) => !draft.knows(word)),
  );
  const isId = (field: string) => {
    const ids = new Set(records.map((entries) => textOf(entryCalled(field, entries)?.value)));
    return (
      fieldRelation(field) === undefined &&
      ids.size === records.length &&
      [...ids].filter((id) => unknownNames.has(id)).length > 1
    );
  };
  return ['id', ...(records.at(0) ?? []).map(({ name }) => name)].find(isId) ?? 'id';
}

/** The gesture that a record is about: its name, or else the first single word. */
function subjectOf(record: Node): Mention | undefined {
  if (record.type !== 'object') return undefined;
  const { entries } = record;
  const entry =
    entries.find(({ name }) => isNameField(name)) ??
    entryCalled('title', entries) ??
    entryCalled('id', entries) ??
    entries.find(({ name, value }) => fieldRelation(name) === undefined && value.type === 'scalar');
  return entry?.value.type === 'scalar' ? mentionOf(entry.value) : undefined;
}

/** The object that describes one gesture. Its keys are fields such as "beats", or opponents. */
function readGesture(
  subject: Mention,
  entries: readonly Property[],
  draft: ImportDraft,
  direction: Direction,
  isRecord = false,
): void {
  // A key that is both a field and a gesture, such as "icon", is classified by the keys beside it.
  const isField = (name: string) =>
    [isNameField, isVerbField, isDetail, isUsualNote].some((is) => is(name)) ||
    fieldRelation(name) !== undefined;
  const mentionsOthers = ({ value }: Property) =>
    draft.opponentIn(value, subject.name) !== undefined;

  const sure = entries.filter(({ name }) => draft.knows(name) && !isField(name));
  const unknown = entries.filter(({ name }) => !draft.knows(name) && !isField(name));
  const hasRelations = entries.some(
    ({ name }) => !draft.knows(name) && fieldRelation(name) !== undefined,
  );
  const hinted = unknown.filter(
    (it) => impliedOutcome(it.name) !== undefined && mentionsOthers(it),
  );
  // Of fields that give no hint, such as "prey" and "predators", only one can be assumed to win.
  const isOpen = !hasRelations && hinted.length + sure.length === 0;
  const guessed = isOpen ? unknown.filter(mentionsOthers).slice(0, 1) : hinted;
  const hasAnswer = draft.options.wins !== undefined;
  if (guessed.length > 0 && !hasRelations) draft.field = guessed[0].name;

  const isOpponent = (entry: Property) => {
    if (hasRelations || guessed.length > 0 || (isRecord && sure.length === 0))
      return sure.includes(entry);
    if (draft.knows(entry.name)) return true;
    if (isField(entry.name)) return !isRecord && sure.length > 0;
    const isAmount = draft.gestures.size > 1 && Math.abs(numberIn(textOf(entry.value)) ?? 0) > 1;
    return sure.length > 0 || (entry.value.type === 'scalar' && !isAmount);
  };
  const isRule = (it: Property) =>
    hasAnswer ? draft.listsWins(it) : fieldRelation(it.name) !== undefined || guessed.includes(it);
  const opponents = hasAnswer ? [] : entries.filter(isOpponent);
  for (const other of opponents) readOutcome(subject, other, draft, direction);
  if (opponents.some(({ value }) => isResult(textOf(value)))) reportMisspelt(opponents, draft);

  const fields = entries.filter((entry) => !opponents.includes(entry));
  const usualVerb = fields.find(({ name }) => isVerbField(name));
  for (const field of fields.filter(isRule)) {
    const own = draft.directionOf(field);
    draft.ruleFields.push({ ...field, owner: subject.name });
    const said = usualVerb && own.stated === 1 ? phraseIn(usualVerb.value, draft) : LISTED;
    readOpponents(subject, field.value, draft, own, said || LISTED);
  }
  const rest = fields.filter((field) => !isRule(field));
  readDetails(subject, rest, draft);
  for (const it of rest) if (!isDetail(it.name)) draft.skipped.push({ ...it, owner: subject.name });
}

/** Among results such as "win", "lsoe" is a typo and not a verb. */
function reportMisspelt(opponents: readonly Property[], draft: ImportDraft): void {
  for (const { name, line } of opponents.map(({ value }) => mentionOf(value))) {
    const isSuspect = /^[a-z]{3,5}$/i.test(name) && !isResult(name) && !draft.knows(name);
    const meant = isSuspect && likelyMeant(name, ['win', 'lose', 'loss', 'tie', 'draw']);
    if (meant)
      draft.problems.add(line, `${quoted(name)} is not an outcome; did you mean "${meant}"?`);
  }
}

function readDetails(subject: Mention, fields: readonly Property[], draft: ImportDraft): void {
  // Elsewhere a "key" is often an id or a key code, such as "rock" or 37.
  const own = fields.filter(
    ({ name, value }) => name !== 'key' || !/^(\d\d|.{3,})$/.test(textOf(value)),
  );
  const known = ['name', 'beats', 'ties', ...Object.keys(GESTURE_FIELDS)];
  const details = fieldsWithTypos(
    [...normalizeFields(own, CHECKED_DETAILS), ...fitting(own, { verb, emoji })],
    fields.filter(({ name }) => (fieldRelation(name) ?? draft.options.wins) === undefined),
    known,
    draft.problems,
  ).values(GESTURE_FIELDS);
  const points = entryCalled('points', fields)?.value;
  // In a program, "points": 0 is an initial score.
  if (points?.type === 'scalar' && points.value !== 0)
    draft.pointsClaims.push({ winner: subject, points: asNumber(points) });
  const key = nameKey(subject.name);
  draft.details.set(key, { line: subject.line, ...draft.details.get(key), ...details });
}

/** { "ninja": "mauls" }, { "ninja": "win" } or { "ninja": { "verb": "mauls", "points": 2 } } */
function readOutcome(
  subject: Mention,
  other: Property,
  draft: ImportDraft,
  direction: Direction,
  usual = '',
): void {
  const phrase = phraseIn(other.value, draft) || usual;
  draft.withPoints(pointsAmong(entriesOf(other.value)), () =>
    draft.say({ subject, other }, phrase, direction),
  );
}

/** A verb or a result, alone or as { "verb": "crushes" } or { "result": "win" }. */
function phraseIn(node: Node, draft: ImportDraft): string {
  if (node.type === 'scalar') return textOf(node);
  const entries = entriesOf(node);
  const said =
    entries.find(({ name }) => givesResult(name)) ?? entries.find(({ name }) => isVerbField(name));
  if (said) return phraseIn(said.value, draft);
  if (!pointsAmong(entries)) reportUnexpected(node, 'the verb "crushes"', draft.problems);
  return LISTED;
}

/** The subject's opponents in one direction: a name, a list, or a map from name to verb. */
function readOpponents(
  subject: Mention,
  node: Node,
  draft: ImportDraft,
  direction: Direction,
  phrase = LISTED,
): void {
  const say = (other: Mention, said: string) =>
    draft.say({ subject, other }, said || LISTED, direction);
  if (node.type === 'scalar') {
    const text = textOf(node);
    for (const item of draft.knows(text) ? [text] : namesListedIn(text)) {
      const [, verb, name] = /^\s*(.*) (\S+)\s*$/.exec(item) ?? ['', '', ''];
      const hasVerb =
        !draft.knows(item) &&
        draft.knows(name) &&
        looksLikeVerb(verb) &&
        !draft.knows(verb.split(' ')[0]);
      say({ name: hasVerb ? name : item, line: node.line }, hasVerb ? verb : phrase);
    }
  } else if (node.type === 'array') {
    for (const item of node.items) {
      // ["crushes", "scissors"], in either order.
      const parts = item.type === 'array' && rowOf(item)?.cells.length === 2 ? item.items : [];
      const names = parts.filter((part) => draft.knows(textOf(part)));
      if (names.length === 2) draft.shape ??= 'ambiguous';
      if (names.length === 1)
        say(mentionOf(names[0]), textOf(parts.find((part) => part !== names[0])));
      else readOpponents(subject, item, draft, direction, phrase);
    }
  } else {
    const fields = node.entries.filter(({ name }) => !draft.knows(name));
    const said = node.entries.find(({ name }) => isVerbField(name));
    const target =
      fields.find(({ name }) => isNameField(name) || namesOpponent(name)) ??
      fields.find(({ value }) => said && draft.knows(textOf(value)));
    const verb = said ? phraseIn(said.value, draft) : phrase;
    if (!target) {
      for (const other of node.entries) readOutcome(subject, other, draft, direction, LISTED);
      return;
    }
    draft.withPoints(pointsAmong(fields), () =>
      readOpponents(subject, target.value, draft, direction, verb),
    );
    for (const it of node.entries)
      if (it !== target && it !== said && !givesPoints(it.name))
        draft.skipped.push({ ...it, owner: '' });
  }
}
