import type { About } from '../about.js';

import { Draft, gestureRules } from './open-draft.js';
import type { Problems } from '../keeper/problems.js';
import { ABOUT_FIELDS, MENU_FIELDS, OUTCOME_FIELDS, Fields, type Shape } from '../keeper/fields.js';
import { treeOf } from '../keeper/tree.js';
import { nameKey } from '../keeper/text.js';
import { gesturesAtTop } from './bare-map.js';
import { readCollection, readGestureList, readMap } from './collections.js';
import {
  entriesOf,
  type Field,
  FieldSet,
  isNote,
  namesOf,
  readingsOf,
  sole,
  valuesOf,
} from './fields.js';
import { type Entry, type Node, textOf } from './json.js';
import { PLAY_FIELDS, PONG_FIELDS, PONG_PARTS, readPong } from '../keeper/pong.js';
import { isRelation, OUTCOME_OF, RELATION_FIELDS, squashed, words } from './vocabulary.js';

const ABOUT = { ...namesOf(ABOUT_FIELDS), name: ['name', 'title'], menu: ['menu'] };
const MENU = new FieldSet(namesOf(MENU_FIELDS));
const PONG = new FieldSet({ ...ABOUT, ...namesOf(PONG_FIELDS), plays: ['plays'] });
const PLAY = new FieldSet(namesOf(PLAY_FIELDS));
const GESTURES = new FieldSet({
  ...ABOUT,
  gestures: words(`gestures moves choices options weapons items elements shapes signs hands
    symbols throws names objects`),
  ...RELATION_FIELDS,
  outcomes: words(`matrix rules table payoff payoffs payoff_matrix outcomes results matchups
    relations relationships pairs records rows data`),
  ...namesOf(OUTCOME_FIELDS),
});
const WRAPPERS = words('game rules data config settings');

/** Reads a whole JSON file: what the game says about itself, and its rules. */
export function readDocument(root: Node, problems: Problems) {
  const entries = entriesAtTop(root);
  if (isPong(entries)) {
    const fields = PONG.sort(entries, problems);
    return { about: readAbout(fields, problems), rules: pongRules(fields, problems) };
  }
  const gestures = gesturesAtTop(entries, GESTURES, problems);
  const fields = GESTURES.sort(
    entries.filter((entry) => !gestures.has(entry)),
    problems,
  );
  const about = readAbout(fields, problems);
  return { about, rules: gestureRules(draftOf(fields, [...gestures], problems)) };
}

/** Respells a Pong file as our own format has it. */
function pongRules(fields: readonly Field[], problems: Problems) {
  const respelt = (shape: Shape, found: readonly Field[]): Entry[] =>
    found.flatMap(({ role: name, line, value }) => {
      if (!(name in shape)) return [];
      const readings = readingsOf(value);
      if (readings[0] === null || readings[0] === '') return [];
      const fit = readings.find((reading) => shape[name].safeParse(reading).success);
      return [{ name, line, value: fit === undefined ? value : treeOf(fit, value.line) }];
    });
  const play = (node: Node): Node =>
    node.type === 'object'
      ? { ...node, entries: respelt(PLAY_FIELDS, PLAY.sort(node.entries, problems)) }
      : node;
  const plays = fields
    .filter(({ role }) => role === 'plays')
    .map(({ line, value }) => ({
      name: 'plays',
      line,
      value: value.type === 'array' ? { ...value, items: value.items.map(play) } : value,
    }));
  return readPong(
    new Fields([...respelt(PONG_FIELDS, fields), ...plays], PONG_PARTS, problems),
    problems,
  );
}

function entriesAtTop(root: Node): Entry[] {
  if (root.type !== 'object') return [{ name: 'rules', line: root.line, value: root }];
  const said = root.entries.filter(({ name }) => !isNote(name));
  const isWrapper = said.length === 1 && WRAPPERS.includes(squashed(said[0].name));
  return isWrapper ? entriesAtTop(said[0].value) : root.entries;
}

function isPong(entries: readonly Entry[]): boolean {
  const valueOf = (role: string) => entries.find(({ name }) => PONG.roleOf(name) === role)?.value;
  const [kind, plays] = [valueOf('kind'), valueOf('plays')];
  const said = kind?.type === 'scalar' ? nameKey(textOf(kind)) : '';
  if (said === 'pong' || said === 'gestures') return said === 'pong';
  return plays?.type === 'array' && plays.items.some(({ type }) => type === 'object');
}

function readAbout(fields: readonly Field[], problems: Problems): Partial<About> {
  const { id, name, description } = valuesOf(ABOUT_FIELDS, fields, problems);
  const menu = sole(fields, 'menu', problems);
  const places = menu ? entriesOf(menu.value, '{ "order": 1 }', problems) : [];
  return {
    ...(id !== undefined && { id }),
    ...(name !== undefined && { name }),
    ...(description !== undefined && { description }),
    menu: valuesOf(MENU_FIELDS, MENU.sort(places, problems), problems),
  };
}

function draftOf(fields: readonly Field[], bareMap: readonly Entry[], problems: Problems): Draft {
  const draft = new Draft(problems);
  const { cycle: way, unlisted } = valuesOf(OUTCOME_FIELDS, fields, problems);
  const cycleLine = fields.find(({ role }) => role === 'cycle')?.line ?? 1;
  if (way) draft.cycle = { way, line: cycleLine };
  draft.unlistedAreTies = unlisted !== undefined;

  const list = sole(fields, 'gestures', problems);
  if (list) readGestureList(list.value, draft);
  else if (way)
    problems.add(cycleLine, '"cycle" needs the gestures in order, as a list under "gestures".');

  readMap(bareMap, draft);
  // Ties come last, because they seldom name every gesture.
  const tiesLast = fields.toSorted((a, b) => Number(a.role === 'ties') - Number(b.role === 'ties'));
  for (const { role, value } of tiesLast) {
    if (role === 'outcomes') readCollection(value, draft);
    else if (isRelation(role)) readCollection(value, draft, OUTCOME_OF[role]);
  }
  return draft;
}
