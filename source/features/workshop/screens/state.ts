import { edited, type Field } from '#ui/components/field.js';
import { clampIndex, cycleChoice } from '#ui/keys.js';
import type { KeyContext, Pressed } from '#ui/screen.js';
import type { Origin } from '../model/design-file.js';
import type { Design, Pair } from '../model/design.js';
import type { Undoable } from '../model/undo.js';
import type { Autosave, Unsaved } from '../store.js';

export const PAGES = ['Table', 'Diagram'] as const;

/** A question that is answered by typing, beneath the table. */
export interface Prompt {
  readonly question: string;
  readonly field: Field;
  /** Shown before and after the field: the sentence that the answer will be part of. */
  readonly around?: readonly [string, string];
  /** After an InputError the prompt stays as it is. */
  readonly accept: (answer: string, context: Context) => void | Promise<void>;
}

export interface State {
  readonly autosave: Autosave;
  readonly versions: Undoable<Design>;
  /** The design that exists elsewhere too, so that closing it would lose nothing. */
  readonly stored?: Design;
  /** Absent for a new game, a copy of a built-in one, or a file, until it is saved. */
  readonly origin?: Origin;
  readonly pointed: Pair;
  readonly page: (typeof PAGES)[number];
  readonly prompt?: Prompt;
  /** About the file that was opened. They are shown until the first edit. */
  readonly doubts: readonly string[];
  /** Unsaved work on the same game, from another time. It is offered until the first edit. */
  readonly earlier?: Unsaved;
}

export type Action =
  | Pressed<'move' | 'page' | 'type' | 'cancel' | 'next mark'>
  | { readonly type: 'set'; readonly changes: Partial<State> };

export type Context = KeyContext<State, Action>;

export const isUnsaved = ({ versions, stored }: State): boolean => versions.present !== stored;
export const isOnPair = ({ pointed: [row, column] }: State): boolean => row !== column;

export function reduce(state: State, action: Action): State {
  const { versions, pointed, prompt } = state;
  switch (action.type) {
    case 'set':
      return withinTable({ ...state, ...action.changes });
    case 'move': {
      const axis = ['left', 'right', 'home', 'end'].includes(action.key.name) ? 1 : 0;
      const to = clampIndex(
        pointed[axis],
        action.key,
        versions.present.game.gestures.length,
        action.page,
      );
      return { ...state, pointed: axis === 0 ? [to, pointed[1]] : [pointed[0], to] };
    }
    case 'next mark': {
      const { marks } = versions.present;
      const current = marks.findIndex(({ pair }) => pair.join() === pointed.join());
      return { ...state, pointed: marks[(current + 1) % marks.length].pair };
    }
    case 'page':
      return { ...state, page: cycleChoice(PAGES, state.page, action.key) };
    case 'type':
      return { ...state, prompt: prompt && { ...prompt, field: edited(prompt.field, action.key) } };
    case 'cancel':
      return { ...state, prompt: undefined };
  }
}

/** Removing a gesture, or undoing its adding, may leave the pointer outside. */
function withinTable(state: State): State {
  const last = state.versions.present.game.gestures.length - 1;
  const [row, column] = state.pointed;
  return { ...state, pointed: [Math.min(row, last), Math.min(column, last)] };
}
