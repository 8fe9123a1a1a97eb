// A key is declared once. Its handling, the key bar, the help and the manual all come from here.
import type { Key } from '../../platform/terminal/key-decoder.js';

export interface Binding {
  /** Names of keys, or characters in lower case. "text" is any printable character. */
  readonly keys: readonly string[];
  /** A word or two for the key bar. Without them, the key is shown in the help alone. */
  readonly does?: string;
  /** For the help, the manual and the list of actions. */
  readonly about: string;
  /** How to write the keys, where their names would not do. */
  readonly label?: string;
  /** Also in the list of actions, which arrows and Enter reach on any keyboard layout. */
  readonly listed?: boolean;
  /** Its handler never reads what was drawn, so a burst of these needs only one frame. */
  readonly quick?: boolean;
}

export type KeyTable<Action extends string = string> = Readonly<Record<Action, Binding>>;

/** An action without a handler is unavailable just now, and is not shown. */
export type Handlers<Action extends string = string> = Partial<
  Record<Action, ((key: Key) => void) | false>
>;

export const ARROWS = ['up', 'down', 'left', 'right'];
const JUMPS = ['pageup', 'pagedown', 'home', 'end'];

/** Screens pick from these, so that a key means the same everywhere. */
export const COMMON = {
  move: { keys: ['up', 'down'], does: 'move', about: 'Move the pointer' },
  leap: { keys: JUMPS, about: 'Point at the first or the last' },
  choose: { keys: ['enter'], does: 'choose', about: 'Choose' },
  scroll: { keys: ['up', 'down'], does: 'scroll', about: 'Scroll', quick: true },
  jump: { keys: JUMPS, about: 'Jump a page, or to either end', quick: true },
  actions: { keys: ['enter'], does: 'actions', about: 'List the actions' },
  help: { keys: ['?'], does: 'help', about: 'Show the keys', listed: true },
  back: { keys: ['escape'], does: 'back', about: 'Go back', listed: true },
  quit: { keys: ['q'], about: 'Quit', listed: true },
} satisfies KeyTable;

/** Handled beneath the screens, and only described here. */
export const EVERYWHERE: readonly Binding[] = [
  { keys: ['ctrl+c'], about: 'Quit at once' },
  { keys: ['ctrl+z'], about: 'Suspend; fg brings it back' },
];

const LABELS: Partial<Record<string, string>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  escape: 'esc',
  pageup: 'pgup',
  pagedown: 'pgdn',
  ' ': 'space',
};

export function labelOf({ keys, label }: Binding): string {
  const names = keys.map((key) => LABELS[key] ?? key).join(' ');
  return label ?? names.replace(/(?<=[↑↓←→]) (?=[↑↓←→])/g, '');
}

/** A key's own binding outranks one for any text. */
export function bindingFor<Bound extends Binding>(bindings: readonly Bound[], key: Key) {
  const named = (name: string) => bindings.find(({ keys }) => keys.includes(name));
  return (key.name === 'text' ? named(key.text.toLowerCase()) : undefined) ?? named(key.name);
}

/** How far a movement key goes in a list. */
export function distanceOf({ name }: Key, page = 1): number {
  const distances: Partial<Record<string, number>> = {
    up: -1,
    left: -1,
    pageup: -page,
    pagedown: page,
    home: -Infinity,
    end: Infinity,
  };
  return distances[name] ?? 1;
}

/** Where a movement key leads in a list that stops at its ends. */
export function moved(index: number, key: Key, count: number, page?: number): number {
  return Math.max(0, Math.min(count - 1, index + distanceOf(key, page)));
}

/** The neighbour in a ring of choices. */
export function turned<Choice>(choices: readonly Choice[], current: Choice, key: Key): Choice {
  return choices[(choices.indexOf(current) + distanceOf(key) + choices.length) % choices.length];
}
