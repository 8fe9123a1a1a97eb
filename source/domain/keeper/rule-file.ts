// Writes a game in our own format.
import { cycleOf } from '../gestures/cycle.js';
import { opponentsWith, type GestureGame, type Outcome } from '../gestures/game.js';
import { jsonText } from '../words.js';
import type { Game } from './game.js';
import { assignKeys, MOST_KEYS } from './keys.js';
import { writePong } from './pong.js';

/** A plain JSON value in our own format. */
export type RuleFile = Readonly<Record<string, unknown>>;

/** Up to this size a verb for every pair is short enough, and keeps the file at version 1. */
const MOST_WITH_EVERY_VERB = 25;

/** The rule file of a game. Reading it again gives the same game. */
export function toRuleFile(game: Game): RuleFile {
  const { kind, id, name, description, menu } = game;
  return {
    // Overridden below if the game needs version 2.
    version: 1,
    kind,
    id,
    name,
    ...(description !== '' && { description }),
    ...unlessEmpty('menu', menu),
    ...(game.kind === 'pong' ? writePong(game) : writeGestures(game)),
  };
}

/** A small game lists every pair, for editing. A large one lists only the pairs with verbs. */
function writeGestures(game: GestureGame): RuleFile {
  const { gestures, verbs, emoji = [] } = game;
  const points = pointsOf(game);
  const isVersion2 = Object.keys(points).length > 0 || emoji.some(Boolean);
  const foldsVerbs = isVersion2 || gestures.length > MOST_WITH_EVERY_VERB;
  const usualVerbs = gestures.map((_, a) => (foldsVerbs ? usualVerb(game, a) : undefined));

  const isSmall = gestures.length <= MOST_KEYS;
  const ownVerb = (a: number, b: number) =>
    game.matrix[a][b] === 1 && verbs[a][b] === usualVerbs[a] ? undefined : verbs[a][b];
  const pairs = (outcome: Outcome, isRequired: (a: number, b: number) => boolean) =>
    perGesture(game, (a) => {
      const others = opponentsWith(game, a, outcome).filter(
        (b) => ownVerb(a, b) ?? isRequired(a, b),
      );
      if (others.length === 0) return undefined;
      if (!others.some((b) => ownVerb(a, b))) return others.map((b) => gestures[b]);
      return Object.fromEntries(others.map((b) => [gestures[b], ownVerb(a, b) ?? null]));
    });
  const cycle = cycleOf(game);
  return {
    ...((isVersion2 || usualVerbs.some(Boolean)) && { version: 2 }),
    gestures: gestureEntries(game, usualVerbs),
    ...(!isSmall && (cycle ? { cycle } : { matrix: game.matrix })),
    ...unlessEmpty(
      'beats',
      pairs(1, () => isSmall),
    ),
    ...unlessEmpty(
      'ties',
      pairs(0, (a, b) => isSmall && a < b && verbs[b][a] === undefined),
    ),
    ...unlessEmpty('points', points),
  };
}

function gestureEntries(game: GestureGame, verbs: readonly (string | undefined)[]): unknown[] {
  const { gestures, keys, plural, emoji } = game;
  const hasOwnKeys = assignKeys(gestures).join() !== keys.join();
  return gestures.map((name, index) => {
    const details = {
      ...(hasOwnKeys && { key: keys[index] }),
      ...(plural[index] && { plural: true }),
      ...(verbs[index] && { verb: verbs[index] }),
      ...(emoji?.[index] && { emoji: emoji[index] }),
    };
    return Object.keys(details).length > 0 ? { name, ...details } : name;
  });
}

/** The verb of most of a gesture's wins. It acts as a default, so every win must have a verb. */
function usualVerb(game: GestureGame, gesture: number): string | undefined {
  const verbs = opponentsWith(game, gesture, 1).map((loser) => game.verbs[gesture][loser]);
  if (verbs.length < 2 || verbs.includes(undefined)) return undefined;
  const middle = verbs.toSorted()[verbs.length >> 1];
  return verbs.filter((verb) => verb === middle).length > verbs.length / 2 ? middle : undefined;
}

function pointsOf(game: GestureGame): RuleFile {
  const { gestures, payoffs } = game;
  if (!payoffs) return {};
  return perGesture(game, (a) => {
    const wins = opponentsWith(game, a, 1).map((b) => [gestures[b], payoffs[a][b]] as const);
    const raised = wins.filter(([, points]) => points > 1);
    if (raised.length === 0) return undefined;
    const [[, first]] = raised;
    return wins.every(([, points]) => points === first) ? first : Object.fromEntries(raised);
  });
}

function perGesture({ gestures }: GestureGame, valueFor: (gesture: number) => unknown): RuleFile {
  const entries = gestures.map((name, gesture) => [name, valueFor(gesture)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function unlessEmpty(field: string, value: object): RuleFile {
  return Object.keys(value).length > 0 ? { [field]: value } : {};
}

/** A rule file laid out for editing: a line for each field, and for each gesture, row or play. */
export function ruleFileText(file: RuleFile): string {
  return `${block(file, '', (field) => (isFlat(field) ? inline(field) : block(field, '  ', inline)))}\n`;
}

function isFlat(value: unknown): boolean {
  if (!isCollection(value)) return true;
  return !Object.values(value).some(isCollection) && inline(value).length <= 80;
}

function isCollection(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function parts(value: object, write: (part: unknown) => string): string[] {
  if (Array.isArray(value)) return value.map(write);
  return Object.entries(value).map(([key, part]) => `${jsonText(key)}: ${write(part)}`);
}

function inline(value: unknown): string {
  if (!isCollection(value)) return jsonText(value);
  const inside = parts(value, inline).join(', ');
  return Array.isArray(value) ? `[${inside}]` : `{ ${inside} }`;
}

function block(value: unknown, indent: string, write: (part: unknown) => string): string {
  if (!isCollection(value)) return inline(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const lines = parts(value, write).map((part) => `${indent}  ${part}`);
  return `${open}\n${lines.join(',\n')}\n${indent}${close}`;
}
