// The top of a JSON file: which of its keys are gestures, which hold rules, and which are notes.
import {
  ABOUT_FIELDS,
  Fields,
  MENU_FIELDS,
  OUTCOME_FIELDS,
  type Shape,
} from '#domain/keeper/fields.js';
import type { Game } from '#domain/keeper/game.js';
import { PLAY_FIELDS, PONG_FIELDS, PONG_NAMES, readPong } from '#domain/keeper/pong.js';
import type { Problems } from '#domain/keeper/problems.js';
import {
  ABOUT_NAMES,
  finishGame,
  GESTURE_GAME_NAMES,
  readAbout,
  readOutcomeFields,
  readPoints,
} from '#domain/keeper/read-rules.js';
import { nameKey } from '#domain/keeper/text.js';
import type { Node, Property } from '#domain/keeper/tree.js';
import { readCollection, readGestureList, readMap } from './data.js';
import type { ImportDraft } from './import-draft.js';
import { entriesOf, membersOf, namesListedIn, textOf, wordsIn } from './json.js';
import { entryCalled, fieldsWithTypos, fitting, isTypoOf, normalizeFields } from './own-fields.js';
import { anyOf, fieldRelation, isUsualNote, looksLikeVerb, squashed } from './vocabulary.js';

export const listsGestures = anyOf(`gestures moves choices options weapons items elements shapes
  signs hands symbols throws names objects`);
const holdsOutcomes = anyOf(`matrix rules table payoff payoffs payoff_matrix outcomes results
  matchups relations relationships pairs records rows data`);
const isWrapper = anyOf('game rules data config settings');
const OWN_NAMES = [...ABOUT_NAMES, ...GESTURE_GAME_NAMES];
const isOwn = anyOf(`title ${OWN_NAMES.join(' ')}`);

const holdsRules = ({ name }: Property) => holdsOutcomes(name) || fieldRelation(name) !== undefined;
const isField = (entry: Property) =>
  isOwn(entry.name) || listsGestures(entry.name) || holdsRules(entry);

/** Whether a field gives points, and is not a gesture called "points" or a score that starts at 0. */
export const listsPoints = ({ name, value }: Property) =>
  squashed(name) === 'points' && wordsIn(value).some((word) => Number(word) > 1);

/** Whether a key is not one that we recognize. It may still hold rules. */
export const isUnknown = (entry: Property) => !isField(entry) && !isUsualNote(entry.name);

export function entriesAtTop(root: Node): Property[] {
  if (root.type !== 'object') return [{ name: 'rules', line: root.line, value: root }];
  const said = root.entries.filter(({ name }) => !isUsualNote(name));
  return said.length === 1 && isWrapper(said[0].name) ? entriesAtTop(said[0].value) : root.entries;
}

/** Whether an object has fields of a rule file, and so is not a map of gestures. */
export function isDocument(entries: readonly Property[]): boolean {
  return entries.some(
    ({ name, value }) =>
      fieldRelation(name) !== undefined ||
      squashed(name) === 'cycle' ||
      (listsGestures(name) && value.type === 'array' && entries.some(holdsRules)),
  );
}

/** Whether a field is about the whole game, and so goes with whichever other holds the rules. */
export function isSetting(entry: Property): boolean {
  const { name, value } = entry;
  const isList =
    listsGestures(name) &&
    value.type === 'array' &&
    value.items.every(({ type }) => type === 'scalar');
  return (
    isList ||
    fieldRelation(name) === 0 ||
    (isOwn(name) && !holdsRules(entry) && !listsGestures(name)) ||
    OWN_NAMES.some((field) => isTypoOf(field, name))
  );
}

/** `rules` is a field to take the rules from, whatever it is called. */
export function readDocument(
  entries: readonly Property[],
  draft: ImportDraft,
  rules?: Property,
): void {
  const { problems } = draft;
  const gestures = entries.some((it) => draft.listsWins(it)) ? [] : gesturesAmong(entries);
  const rest = entries.filter((entry) => !gestures.includes(entry));
  const isOurs = Boolean(entryCalled('gestures', rest));
  const fields = fieldsWithTypos(
    [...aboutIn(rest, isOurs), ...normalizeFields(rest, OUTCOME_FIELDS)],
    rest.filter((entry) => !isField(entry) && draft.options.wins === undefined),
    OWN_NAMES,
    problems,
  );
  draft.about = readAbout(fields, problems);
  readOutcomeFields(fields, draft);
  if (isOurs || ['gestures', 'cycle', 'unlisted'].some((it) => fields.get(it)))
    draft.shape = 'certain';

  const list = rest.find((it) => listsGestures(it.name) && (isOurs || it.value.type !== 'scalar'));
  const listed = list?.value ?? fields.get('gestures');
  if (listed) readGestureList(listed, draft);
  else if (draft.cycle)
    problems.add(
      draft.cycle.line,
      '"cycle" needs the gestures in order, as a list under "gestures".',
    );

  readMap(gestures, draft, {});
  // "sound" is usually a note, but not if it lists opponents.
  const listsOpponents = ({ value }: Property) =>
    membersOf(value).some((it) => !draft.recognizes(it.name) && draft.opponentIn(it.value, ''));
  const isLikeGesture = (it: Property) =>
    it.value.type === gestures.at(0)?.value.type &&
    (isUnknown(it) || (isUsualNote(it.name) && listsOpponents(it)));
  draft.leftOut.push(...rest.filter(isLikeGesture));

  const isMeant = (it: Property) =>
    draft.options.wins === undefined
      ? holdsRules(it)
      : holdsOutcomes(it.name) || draft.listsWins(it);
  // Ties come last, because they seldom name every gesture.
  const areTies = ({ name }: Property) => Number(fieldRelation(name) === 0);
  const collections = rest.filter(isMeant).sort((a, b) => areTies(a) - areTies(b));
  draft.field ??= rules?.name;
  for (const entry of rules ? [rules, ...collections] : collections) {
    readCollection(entry.value, draft, draft.directionOf(entry));
    draft.read.add(entry.value);
  }
  // Our other fields, such as "name", hold a word or a number.
  const isPlain = (it: Property) => isOwn(it.name) && it.value.type === 'scalar';
  for (const { value } of rest.filter((it) => isPlain(it) || it === list || listsPoints(it)))
    draft.read.add(value);

  const points = entryCalled('points', rest)?.value;
  const areOurs = points && (isOurs || wordsIn(points).some((word) => draft.knows(word)));
  if (areOurs) readPoints(points, draft);
}

function aboutIn(entries: readonly Property[], isOurs: boolean): Property[] {
  const title = entryCalled('title', entries);
  const named = title ? [...entries, { ...title, name: 'name' }] : entries;
  const about = isOurs ? normalizeFields(named, ABOUT_FIELDS) : fitting(named, ABOUT_FIELDS);
  const menu = entryCalled('menu', entries);
  if (!menu) return about;
  const place = withFields(menu.value, MENU_FIELDS);
  const isMenu =
    isOurs || (place.type === 'object' && place.entries.every(({ name }) => name in MENU_FIELDS));
  return isMenu ? [...about, { ...menu, name: 'menu', value: place }] : about;
}

/** Normalizes an object's fields and drops its notes. Unknown fields stay, to be reported. */
function withFields(node: Node, shape: Shape): Node {
  if (node.type !== 'object') return node;
  const isKnown = anyOf(Object.keys(shape).join(' '));
  const unknown = node.entries.filter(({ name }) => !isKnown(name) && !isUsualNote(name));
  return { ...node, entries: [...normalizeFields(node.entries, shape), ...unknown] };
}

/**
 * The keys that are gestures, in a file that is a bare map from winner to losers. Fields and notes
 * may stand among them, and a gesture may be called "name", so mentions by others decide.
 */
function gesturesAmong(entries: readonly Property[]): Property[] {
  const isReserved = (entry: Property) =>
    squashed(entry.name) === 'points'
      ? listsPoints(entry)
      : isField(entry) || isUsualNote(entry.name);
  const mentionsOf = new Map(entries.map((entry) => [entry, mentionsIn(entry.value)]));
  const mentions = (entry: Property) => mentionsOf.get(entry) ?? [];
  const free = entries.filter((entry) => !isReserved(entry));
  const keys = new Set(entries.map(({ name }) => nameKey(name)));
  const named = new Set(free.flatMap(mentions));
  const isOpponent = ({ name }: Property) => named.has(nameKey(name));
  const hasOpponent = (entry: Property) => mentions(entry).some((word) => keys.has(word));
  // If a gesture is called "name", those that it mentions are gestures too.
  for (const entry of entries.filter(isReserved))
    if (isOpponent(entry)) for (const word of mentions(entry)) named.add(word);

  const opponents = entries.filter(isOpponent);
  const isRuleField = ({ name }: Property) =>
    listsGestures(name) ||
    holdsOutcomes(name) ||
    fieldRelation(name) === 1 ||
    squashed(name) === 'cycle';
  const shapes = new Set(free.map(({ value }) => value.type));
  const isAlike = ({ value }: Property) => shapes.has(value.type);
  const sure = opponents.filter((entry) => !isReserved(entry) || isAlike(entry));
  if (sure.length === 0 && entries.some(isRuleField)) return [];

  // In { "bear": ["ninja"] } the key is a gesture, though it mentions no other key.
  const mayStandAlone =
    entries.some(({ name }) => fieldRelation(name) === 0 || squashed(name) === 'unlisted') ||
    free.every((entry) => entry.value.type !== 'scalar' && !hasOpponent(entry));
  const isGesture = (entry: Property) => {
    const { name, value } = entry;
    if (isReserved(entry) || isOpponent(entry)) return sure.includes(entry);
    if (hasOpponent(entry)) return !describes(value, sure);
    if (value.type === 'scalar' || isMapOfItsOwn(value)) return false;
    if (OWN_NAMES.some((field) => isTypoOf(field, name))) return false;
    return mayStandAlone || mentions(entry).length === 0;
  };

  return entries.filter(isGesture);
}

function mentionsIn(node: Node): string[] {
  const words = wordsIn(node);
  return (node.type === 'scalar' ? [...words, ...namesListedIn(words[0])] : words).map(nameKey);
}

/** Whether a value gives each gesture a picture or a text, where their own entries give opponents. */
function describes(node: Node, gestures: readonly Property[]): boolean {
  if (node.type !== 'object' || gestures.length === 0) return false;
  const isRule = ({ name, value }: Property) =>
    fieldRelation(name) !== undefined || looksLikeVerb(textOf(value));
  return gestures.every(({ value }) => value.type !== 'object') && !node.entries.some(isRule);
}

/** Whether an object's keys recur in its values, as the gestures of a map of rules do. */
function isMapOfItsOwn(node: Node): boolean {
  const named = new Set(entriesOf(node).flatMap(({ value }) => mentionsIn(value)));
  return entriesOf(node).some(({ name }) => named.has(nameKey(name)));
}

/** The house rules that a file gives, if it is a Pong file. */
export function pongIn(entries: readonly Property[], problems: Problems): Game | undefined {
  const kind = nameKey(textOf(entryCalled('kind', entries)?.value));
  const plays = entryCalled('plays', entries);
  const items = plays?.value.type === 'array' ? plays.value.items : [];
  const hasPlays = items.some(({ type }) => type === 'object');
  if (kind !== 'pong' && (kind === 'gestures' || !hasPlays)) return undefined;

  const list = {
    type: 'array',
    line: plays?.line ?? 1,
    items: items.map((play) => withFields(play, PLAY_FIELDS)),
  } as const;
  const own = [
    ...aboutIn(entries, true),
    ...normalizeFields(entries, PONG_FIELDS),
    { name: 'plays', line: list.line, value: list },
  ];
  const known = [...ABOUT_NAMES, ...PONG_NAMES];
  const isKnown = anyOf(`title ${known.join(' ')}`);
  const unknown = entries.filter(({ name }) => !isKnown(name) && !isUsualNote(name));
  const fields = new Fields([...own, ...unknown], known, problems);
  return finishGame(readAbout(fields, problems), readPong(fields, problems), problems);
}
