import { completions } from '../../../domain/gestures/talker.js';
import { LIMITS } from '../../../domain/limits.js';
import { listed, quoted } from '../../../domain/words.js';
import type { Session } from '../../../platform/matches/session.js';
import { edited, fieldOf, textOf } from '../../components/field.js';
import { turned } from '../../keys.js';
import type { Pressed } from '../../screen.js';

export interface State {
  readonly session: Session;
  /** In a game played by name, the letters typed so far. */
  readonly typed: string;
  /** The gestures that those letters allow, and the one pointed at. */
  readonly choices: readonly number[];
  readonly selected: number | undefined;
  /** Why the last key threw nothing. */
  readonly hint?: string;
  readonly showsTable: boolean;
}

export type Action =
  | Pressed<'point' | 'type' | 'table' | 'wrongKey' | 'wrongName'>
  | { readonly type: 'thrown'; readonly gesture: number };

export function pointingAt(session: Session, selected: number, showsTable = false): State {
  const choices = [...session.setup.game.gestures.keys()];
  return { session, typed: '', choices, selected, showsTable };
}

export function reduce(before: State, action: Action): State {
  const state = { ...before, hint: undefined };
  const { session, choices, selected, showsTable } = state;
  const { game } = session.setup;
  switch (action.type) {
    case 'thrown':
      return pointingAt(session, action.gesture, showsTable);
    case 'table':
      return { ...state, showsTable: !showsTable };
    case 'point':
      if (selected === undefined) return state;
      return { ...state, selected: turned(choices, selected, action.key, action.page) };
    case 'type': {
      const typed = textOf(edited(fieldOf(state.typed), action.key)).slice(
        0,
        2 * LIMITS.nameLength,
      );
      const matching = completions(game, typed);
      return { ...state, typed, choices: matching, selected: matching.at(0) };
    }
    case 'wrongKey': {
      const { text } = action.key;
      const key = /^[\p{L}\p{N}\p{P}\p{S}]$/u.test(text) ? quoted(text) : 'That';
      return {
        ...state,
        hint: `${key} is no gesture. Press ${listed(game.keys, 'or')}, or use ←→.`,
      };
    }
    case 'wrongName':
      return {
        ...pointingAt(session, 0, showsTable),
        hint: `${quoted(state.typed)} is no gesture.`,
      };
  }
}
