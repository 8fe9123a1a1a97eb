// Our own format, read strictly. Other formats are the importer's job.
import type { About } from '../about.js';
import { ignoringErrors, InputError, messageOf } from '../errors.js';
import type { GestureGame, Outcome } from '../gestures/game.js';
import { LIMITS } from '../limits.js';
import { counted, escapeControls, printable } from '../words.js';
import { checkDraft } from './check-draft.js';
import { Draft } from './draft.js';
import {
  ABOUT_FIELDS,
  expectList,
  expectObject,
  Fields,
  GESTURE_FIELDS,
  MENU_FIELDS,
  OUTCOME_FIELDS,
  reportUnexpected,
} from './fields.js';
import type { Game } from './game.js';
import { idFromFileName, stemOf, UNNAMED } from './ids.js';
import { PONG_NAMES, readPong } from './pong.js';
import { Problems } from './problems.js';
import { nameKey, normalized, tidy } from './text.js';
import { MAX_DEPTH, treeOf, valueOf, type Mention, type Node } from './tree.js';

export const ABOUT_NAMES = [...Object.keys(ABOUT_FIELDS), 'menu'];
export const GESTURE_GAME_NAMES = [
  ...['gestures', 'beats', 'ties', 'matrix', 'points'],
  ...Object.keys(OUTCOME_FIELDS),
];

export interface ReadOptions {
  /** The file's name: shown in errors, and the game's id and name unless it gives its own. */
  readonly file?: string;
}

/** The game of a JSON value. Throws a RulesError, which lists every problem. */
export function readRules(value: unknown, { file }: ReadOptions = {}): Game {
  return readTree(treeOf(value), new Draft(new Problems(file)));
}

/** The same for the text of a file that we wrote ourselves, such as a built-in game. */
export function readRulesText(text: string, { file }: ReadOptions = {}): Game {
  try {
    return readRules(JSON.parse(text), { file });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(`It is not JSON: ${printable(messageOf(error))}.`);
  }
}

/** The rules that are stored with a match. The InputError's message is a clause. */
export function storedGestureGame(text: string): GestureGame {
  const game = ignoringErrors(() => readRulesText(text));
  if (game?.kind === 'gestures') return game;
  throw new InputError('it is damaged (its rules are not a gesture game)');
}

/** The game of a user's file if it is valid in our own format. If not, the importer takes over. */
export function readOwnFormat(written: string, file?: string): Game | undefined {
  const text = normalized(written);
  try {
    const value: unknown = JSON.parse(text);
    // JSON.parse drops a repeated key, which the importer reports.
    const hasEveryKey = countKeys(value) === text.match(/"\s*:/g)?.length;
    return hasEveryKey ? readRules(value, { file }) : undefined;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof InputError) return undefined;
    throw error;
  }
}

/** The number of distinct keys in each object, summed. NaN if the value is nested too deeply. */
function countKeys(value: unknown, depth = 1): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (depth > MAX_DEPTH) return NaN;
  const own = Array.isArray(value) ? 0 : new Set(Object.keys(value).map(nameKey)).size;
  return Object.values(value).reduce<number>((sum, part) => sum + countKeys(part, depth + 1), own);
}

export function readTree(root: Node, draft: Draft): Game {
  const { problems } = draft;
  const entries = expectObject(root, '{ "gestures": [...], "beats": { ... } }', problems);
  const kind = entries.find(({ name }) => name === 'kind');
  const isPong = kind
    ? valueOf(kind.value) === 'pong'
    : entries.some(({ name }) => name === 'plays');
  const known = [...ABOUT_NAMES, ...(isPong ? PONG_NAMES : GESTURE_GAME_NAMES)];
  const fields = new Fields(entries, known, problems);
  draft.about = readAbout(fields, problems);
  const rules = isPong ? readPong(fields, problems) : checkDraft(readGestureRules(fields, draft));
  return finishGame(draft.about, rules, problems);
}

export function readAbout(fields: Fields, problems: Problems): Partial<About> {
  const { id, name, description } = fields.values(ABOUT_FIELDS);
  const place = expectObject(fields.get('menu'), '{ "order": 1 }', problems);
  return {
    id,
    name,
    description,
    menu: new Fields(place, Object.keys(MENU_FIELDS), problems).values(MENU_FIELDS),
  };
}

/** The game, named after its file unless it names itself. Throws if there were any problems. */
export function finishGame<Rules>(
  about: Partial<About>,
  rules: Rules,
  problems: Problems,
): About & Rules {
  if (problems.any) throw problems.toError();
  const { file } = problems;
  const fileId = idFromFileName(file ?? UNNAMED);
  const fileName = tidy(escapeControls(stemOf(file ?? '')).slice(0, LIMITS.phraseLength)) || fileId;
  const { id = fileId, name = fileName, description = '', menu = {} } = about;
  return frozen({ id, name, description, menu, ...rules });
}

/** Deep freeze: every caller shares one game object, and results are memoized by it. */
function frozen<Value extends object>(value: Value): Value {
  for (const part of (Array.isArray(value) ? value : Object.values(value)) as unknown[]) {
    if (typeof part === 'object' && part !== null) frozen(part);
  }
  return Object.freeze(value);
}

function readGestureRules(fields: Fields, draft: Draft): Draft {
  const { problems } = draft;
  for (const item of expectList(fields.get('gestures'), '["bear", "ninja"]', problems))
    readGesture(item, draft);
  readOutcomeFields(fields, draft);
  readMatrix(fields.get('matrix'), draft);
  readPairs(fields.get('beats'), 1, draft);
  readPairs(fields.get('ties'), 0, draft);
  readPoints(fields.get('points'), draft);
  return draft;
}

export function readOutcomeFields(fields: Fields, draft: Draft): void {
  const { cycle, unlisted } = fields.values(OUTCOME_FIELDS);
  if (cycle) draft.cycle = { way: cycle, line: fields.get('cycle')?.line ?? 1 };
  draft.unlistedAreTies ||= unlisted !== undefined;
}

function nameIn(node: Node, { problems }: Draft): Mention[] {
  const name = valueOf(node);
  return typeof name === 'string'
    ? [{ name, line: node.line }]
    : reportUnexpected(node, 'the name "bear"', problems);
}

function readGesture(node: Node, draft: Draft): void {
  const known = ['name', ...Object.keys(GESTURE_FIELDS)];
  const fields =
    node.type === 'object' ? new Fields(node.entries, known, draft.problems) : undefined;
  for (const gesture of nameIn(fields?.get('name') ?? node, draft)) {
    draft.declare(gesture);
    draft.details.set(nameKey(gesture.name), {
      line: node.line,
      ...fields?.values(GESTURE_FIELDS),
    });
  }
}

/** For each gesture a list of opponents, or a map from each opponent to a verb or null. */
function readPairs(node: Node | undefined, outcome: Outcome, draft: Draft): void {
  const { claims, problems } = draft;
  for (const subject of expectObject(node, '{ "bear": ["ninja"] }', problems)) {
    // A claim about itself, so that the name is checked even if its list is empty.
    claims.push({ subject, other: subject });
    if (subject.value.type !== 'object') {
      for (const item of expectList(subject.value, '["ninja"]', problems))
        for (const other of nameIn(item, draft)) claims.push({ subject, other, outcome });
      continue;
    }
    for (const other of subject.value.entries) {
      const verb = valueOf(other.value);
      if (verb !== null && typeof verb !== 'string')
        reportUnexpected(other.value, 'the verb "crushes"', problems);
      claims.push({ subject, other, outcome, ...(typeof verb === 'string' && { verb }) });
    }
  }
}

function readMatrix(node: Node | undefined, draft: Draft): void {
  if (!node) return;
  const { names, problems } = draft;
  const oneForEach = (list: Node, whole: string, part: string) => {
    const items = expectList(list, '[0, 1, -1]', problems);
    if (items.length === names.length) return items;
    return problems.stop(
      list.line,
      `${whole} has ${counted(items.length, part)} for ${counted(names.length, 'gesture')}. Give each gesture one.`,
    );
  };
  oneForEach(node, 'The matrix', 'row').forEach((row, a) => {
    oneForEach(row, `Row ${a + 1} of the matrix`, 'cell').forEach((cell, b) => {
      const [subject, other] = [a, b].map((index) => ({ name: names[index], line: cell.line }));
      const outcome = valueOf(cell);
      if (outcome === 1 || outcome === 0 || outcome === -1)
        draft.claims.push({ subject, other, outcome, inTable: true });
      else
        draft.refuse(
          { subject, other },
          'A matrix holds 1, 0 and -1.',
          'Points go under "points".',
        );
    });
  });
}

/** For each winner what all its wins are worth, or a map from loser to what that one is. */
export function readPoints(node: Node | undefined, draft: Draft): void {
  for (const winner of expectObject(node, '{ "bear": 2 }', draft.problems)) {
    const { value } = winner;
    if (value.type !== 'object') draft.pointsClaims.push({ winner, points: value });
    else
      for (const loser of value.entries)
        draft.pointsClaims.push({ winner, loser, points: loser.value });
  }
}
