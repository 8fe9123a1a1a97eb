// Adding, changing and removing the gestures of a design.
import { InputError } from '#domain/errors.js';
import { payoffsIfWeighted, payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { assignKeys } from '#domain/keeper/keys.js';
import { nameKey, tidy } from '#domain/keeper/text.js';
import { LIMITS } from '#domain/limits.js';
import { quoted } from '#domain/words.js';
import { checked } from './checked.js';
import type { Design } from './design.js';
import { UNTITLED } from './naming.js';

/** Without a key, a gesture gets the first free letter of its name. */
interface Gesture {
  readonly name: string;
  readonly key?: string;
  readonly plural?: boolean;
  readonly emoji?: string;
}

const FIELDS = ['name', 'key', 'plural', 'emoji'] as const;

/** A gesture of the next design, with its index in the last unless it is new. */
type IndexedGesture = Gesture & { readonly oldIndex?: number };

const EMPTY: Design = {
  game: {
    ...UNTITLED,
    kind: 'gestures',
    gestures: [],
    keys: [],
    plural: [],
    matrix: [],
    verbs: [],
  },
  marks: [],
};

export function gesturesOf({ gestures, keys, plural, emoji }: GestureGame): IndexedGesture[] {
  return gestures.map((name, oldIndex) => ({
    name,
    key: keys.at(oldIndex),
    plural: plural[oldIndex],
    emoji: emoji?.[oldIndex],
    oldIndex,
  }));
}

/** "fire, water, hot air" */
export const namesIn = (typed: string): string[] =>
  typed
    .split(/[,，、]/)
    .map(tidy)
    .filter(Boolean);

/** A game in which everything ties. Without a comma, spaces separate the names. */
export function designOf(typed: string): Design {
  const names = namesIn(typed);
  return withGestures(EMPTY, names.length === 1 ? names[0].split(' ') : names);
}

/** The new gestures come last, and tie with all. */
export function withGestures(design: Design, names: readonly string[]): Design {
  return rebuilt(design, [...gesturesOf(design.game), ...names.map((name) => ({ name }))]);
}

export function withoutGesture(design: Design, gesture: number): Design {
  return rebuilt(design, gesturesOf(design.game).toSpliced(gesture, 1));
}

/** A key that was a letter of the old name, and is not in the new one, is assigned again. */
export function withDetails(design: Design, gesture: number, details: Gesture): Design {
  const all = gesturesOf(design.game);
  const before = all[gesture];
  const after = { ...before, ...details, name: tidy(details.name) };
  if (FIELDS.every((field) => after[field] === before[field])) return design;
  const holdsKey = ({ name }: Gesture) => name.toLowerCase().includes(before.key ?? '');
  const isOutdated = after.key === before.key && holdsKey(before) && !holdsKey(after);
  const key = isOutdated ? undefined : after.key?.toLowerCase();
  return rebuilt(design, all.with(gesture, { ...after, key }));
}

function rebuilt({ game, marks }: Design, list: readonly IndexedGesture[]): Design {
  const names = list.map(({ name }) => name);
  checkNames(names);
  const table = <Cell>(rows: readonly (readonly Cell[])[], fresh: Cell) =>
    list.map(({ oldIndex: a }) =>
      list.map(({ oldIndex: b }) => (a === undefined || b === undefined ? fresh : rows[a][b])),
    );
  const payoffs = table(payoffsOf(game), 0);
  const emoji = list.map((gesture) => gesture.emoji);
  const indexOf = (old: number) => list.findIndex(({ oldIndex }) => oldIndex === old);
  return {
    game: checked({
      ...game,
      gestures: names,
      keys: assignKeys(
        names,
        list.map(({ key }) => key),
      ),
      plural: list.map(({ plural = false }) => plural),
      matrix: table(game.matrix, 0),
      verbs: table(game.verbs, undefined),
      payoffs: payoffsIfWeighted(payoffs),
      emoji: emoji.some(Boolean) ? emoji : undefined,
    }),
    marks: marks
      .map(({ pair: [a, b], problem }) => ({ pair: [indexOf(a), indexOf(b)] as const, problem }))
      .filter(({ pair }) => !pair.includes(-1)),
  };
}

function checkNames(names: readonly string[]): void {
  if (names.length < 2) throw new InputError('A game needs at least 2 gestures.');
  if (names.length > LIMITS.gestures) {
    throw new InputError(`A game has at most ${LIMITS.gestures} gestures.`);
  }
  if (names.includes('')) throw new InputError('A gesture needs a name.');
  const keys = names.map(nameKey);
  const twice = names.find((_, at) => keys.indexOf(keys[at]) < at);
  if (twice) throw new InputError(`There is already a gesture ${quoted(twice)}.`);
}
