import type { Autosave } from '#platform/autosave.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import { clampIndex } from '#ui/keys.js';
import type { KeyContext } from '#ui/screen.js';
import type { Origin, Work } from '../model/design-file.js';
import type { Design, Pair } from '../model/design.js';
import { redone, undone, withEdit, type Undoable } from '../model/undo.js';
import type { Unsaved } from '../store.js';

export const PAGES = ['Table', 'Diagram'] as const;

export interface State {
  readonly autosave: Autosave<Work>;
  readonly versions: Undoable<Design>;
  /** The design that exists elsewhere too, so that closing it would lose nothing. */
  readonly stored?: Design;
  /** Absent for a new game, a copy of a built-in one, or a file, until it is saved. */
  readonly origin?: Origin;
  readonly pointed: Pair;
  readonly page: (typeof PAGES)[number];
  /** About the file that was opened. They are shown until the first edit. */
  readonly doubts: readonly string[];
  /** Unsaved work on the same game, from another time. It is offered until the first edit. */
  readonly earlier?: Unsaved;
}

export type Action =
  | { readonly type: 'edited'; readonly design: Design; readonly pointed?: Pair }
  | { readonly type: 'saved'; readonly design: Design; readonly origin: Origin | undefined }
  | { readonly type: 'undone' | 'redone' };

export type Context = KeyContext<State, Action>;

export const isUnsaved = ({ versions, stored }: State): boolean => versions.present !== stored;
export const isOnPair = ({ pointed: [row, column] }: State): boolean => row !== column;

export function reduce(before: State, action: Action): State {
  const state = { ...before, doubts: [], earlier: undefined };
  const { versions, pointed } = state;
  switch (action.type) {
    case 'edited':
      return withinTable({
        ...state,
        versions: withEdit(versions, action.design),
        pointed: action.pointed ?? pointed,
      });
    case 'saved':
      return {
        ...state,
        versions: withEdit(versions, action.design),
        stored: action.design,
        origin: action.origin,
      };
    case 'undone':
      return withinTable({ ...state, versions: undone(versions) });
    case 'redone':
      return withinTable({ ...state, versions: redone(versions) });
  }
}

/** Removing a gesture, or undoing its adding, may leave the pointer outside. */
function withinTable(state: State): State {
  const last = state.versions.present.game.gestures.length - 1;
  const [row, column] = state.pointed;
  return { ...state, pointed: [Math.min(row, last), Math.min(column, last)] };
}

export function movePointer(state: State, key: Key, page: number): State {
  const { versions, pointed } = state;
  const axis = ['left', 'right', 'home', 'end'].includes(key.name) ? 1 : 0;
  const to = clampIndex(pointed[axis], key, versions.present.game.gestures.length, page);
  if (to === pointed[axis]) return state;
  return { ...state, pointed: axis === 0 ? [to, pointed[1]] : [pointed[0], to] };
}

export function pointAtNextMark(state: State): State {
  const { marks } = state.versions.present;
  const current = marks.findIndex(({ pair }) => pair.join() === state.pointed.join());
  return { ...state, pointed: marks[(current + 1) % marks.length].pair };
}
