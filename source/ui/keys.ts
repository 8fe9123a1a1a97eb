// The keys that screens share, so that each means the same everywhere, and how keys move things.
import type { Key } from '#platform/terminal/key-decoder.js';
import type { KeyHelp } from './key-help.js';
import type { ShellApi } from './screen.js';

export const ARROWS = ['up', 'down', 'left', 'right'];
export const JUMPS = ['pageup', 'pagedown', 'home', 'end'];

// These wait for a screen to give them an action.
export const MOVE = {
  keys: ['up', 'down', ...JUMPS],
  label: '↑↓',
  does: 'move',
  about: 'Move the pointer; so do Page Up, Page Down, Home and End',
};
export const CHANGE = { keys: ['left', 'right'], does: 'change', about: 'Change the value' };
export const CHOOSE = { keys: ['enter'], does: 'choose', about: 'Choose' };
export const NEW_GAME = { keys: ['n'], does: 'new game' };
export const UNDO = { keys: ['u'], does: 'undo' };
export const EDIT = { keys: ['e'], does: 'edit' };
export const REMOVE = { keys: ['d', 'delete'], label: 'd', does: 'delete', listed: true };
/** Like the arrows it is a direction, and each screen says what there is more or less of. */
export const STEP = { keys: ['+', '=', '-'], label: '+ -' };

export const stepOf = ({ text }: Key) => (text === '-' ? -1 : 1);

// These work as they are.
export type SharedBinding = KeyHelp & {
  readonly run: (context: { shell: ShellApi; key: Key }) => void | Promise<void>;
};

export const SCROLL: SharedBinding = {
  keys: [...ARROWS, ...JUMPS],
  label: '↑↓←→',
  does: 'scroll',
  about: 'Scroll what does not fit; so do Page Up, Page Down, Home and End',
  run: ({ shell, key }) => shell.scrollBy(key),
};
/** The Shell puts this in the place of SCROLL while everything fits across. */
export const SCROLL_DOWN: SharedBinding = { ...SCROLL, keys: MOVE.keys, label: '↑↓', quiet: true };

export const HELP: SharedBinding = {
  keys: ['?'],
  does: 'help',
  about: 'Show the help',
  listed: true,
  run: ({ shell }) => shell.showHelp(),
};
export const BACK: SharedBinding = {
  keys: ['escape'],
  does: 'back',
  about: 'Go back',
  run: ({ shell }) => shell.back(),
};
/** For a dialog that has changed nothing. */
export const CLOSE: SharedBinding = { ...BACK, run: ({ shell }) => shell.close() };
export const QUIT: SharedBinding = {
  keys: ['q'],
  does: 'quit',
  about: 'Quit',
  quiet: true,
  run: ({ shell }) => shell.quit(),
};

/** How most key tables end. */
export const USUAL = [QUIT, HELP, BACK];

/** Handled beneath the screens, and only described here. */
export const EVERYWHERE: readonly KeyHelp[] = [
  { keys: ['ctrl+c'], does: 'quit', about: 'Quit at once' },
  { keys: ['ctrl+z'], does: 'suspend', about: 'Suspend; fg brings it back' },
];

/** A binding that works while there is a subject for it, such as a selected match. */
export function withSubject<Subject>(
  subject: Subject | undefined,
  help: KeyHelp,
  act: (subject: Subject, shell: ShellApi) => void | Promise<void>,
) {
  const run = ({ shell }: { shell: ShellApi }) =>
    subject === undefined ? undefined : act(subject, shell);
  return { ...help, when: subject !== undefined, run };
}

type Keyed = Pick<KeyHelp, 'keys'>;

/** Of the bindings that name a key, the first has it. */
export const ownerOf = <Bound extends Keyed>(bindings: readonly Bound[], name: string) =>
  bindings.find(({ keys }) => keys.includes(name));

/** The binding of the key itself, or else the one for any text. */
export function bindingFor<Bound extends Keyed>(bindings: readonly Bound[], key: Key) {
  const ofLetter = key.name === 'text' ? ownerOf(bindings, key.text.toLowerCase()) : undefined;
  return ofLetter ?? ownerOf(bindings, key.name);
}

/** How far a movement key goes in a list. */
export function distanceOf({ name }: Key, page = 1): number {
  const distances: Partial<Record<string, number>> = {
    up: -1,
    left: -1,
    'shift+tab': -1,
    pageup: -page,
    pagedown: page,
    home: -Infinity,
    end: Infinity,
  };
  return distances[name] ?? 1;
}

/** Where a movement key leads in a list that stops at its ends. */
export function clampIndex(index: number, key: Key, count: number, page?: number): number {
  return Math.max(0, Math.min(count - 1, index + distanceOf(key, page)));
}

/** The same in a ring: a step wraps round, and a jump stops at the ends. */
export function cycleIndex(index: number, key: Key, count: number, page?: number): number {
  if (JUMPS.includes(key.name)) return clampIndex(index, key, count, page);
  return (index + distanceOf(key) + count) % count;
}

/** The choice that a key turns to, in a ring of choices. */
export function cycleChoice<Choice>(
  choices: readonly Choice[],
  current: Choice,
  key: Key,
  page?: number,
): Choice {
  return choices[cycleIndex(choices.indexOf(current), key, choices.length, page)];
}
