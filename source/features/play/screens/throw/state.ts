import { isPlayedByName } from '#domain/gestures/game.js';
import type { Side } from '#domain/gestures/score.js';
import { completions, understand } from '#domain/gestures/talker.js';
import { LIMITS } from '#domain/limits.js';
import { listed, quoted } from '#domain/words.js';
import { edited, fieldOf, textOf } from '#ui/components/field.js';
import { cycleChoice } from '#ui/keys.js';
import type { Pressed } from '#ui/screen.js';
import { handsIn } from '#features/play/components/sides.js';
import type { Session } from '#features/play/session.js';

export interface State {
  readonly session: Session;
  /** In a game played by name, the letters typed so far. */
  readonly typed: string;
  /** The gestures that those letters allow, and the one that Enter would throw. */
  readonly choices: readonly number[];
  readonly selected: number | undefined;
  /** Why the last key threw nothing. */
  readonly hint?: string;
  readonly showsTable: boolean;
}

export type Action =
  | Pressed<'point' | 'type' | 'table' | 'wrongKey' | 'wrongName'>
  | { readonly type: 'thrown'; readonly gesture: number };

/** Whose throw a gesture's own key or name is. Two people take turns, the first one first. */
export const sideToThrow = (session: Session): Side =>
  session.setup.hasTwoPeople && !session.hasThrown(0) ? 0 : 1;

/** While the first of two people chooses, nothing on the screen may depend on their keys. */
export const isSecret = ({ session }: State): boolean => sideToThrow(session) === 0;

/**
 * Nothing typed yet. Alone, the pointer stays on your last throw. Between two people it is nowhere:
 * it must give nothing away, and a second Enter must not throw for the other.
 */
export function freshState(session: Session, last: number, showsTable = false): State {
  const { setup } = session;
  const choices = [...setup.game.gestures.keys()];
  const selected = setup.hasTwoPeople ? undefined : last;
  return { session, typed: '', choices, selected, showsTable };
}

export function reduce(before: State, action: Action): State {
  const state = { ...before, hint: undefined };
  const { session, choices, selected, showsTable } = state;
  switch (action.type) {
    case 'thrown':
      return freshState(session, action.gesture, showsTable);
    case 'table':
      return { ...state, showsTable: !showsTable };
    case 'point':
      if (selected === undefined) return { ...state, selected: choices.at(0) };
      return { ...state, selected: cycleChoice(choices, selected, action.key, action.page) };
    case 'type':
      return withTyped(state, textOf(edited(fieldOf(state.typed), action.key)));
    case 'wrongKey':
      return { ...state, hint: refusalOf(state, action.key.text) };
    case 'wrongName':
      return { ...freshState(session, 0, showsTable), hint: refusalOf(state, state.typed) };
  }
}

/** Somebody who types blind cannot see the list, so their letters must fit one name alone. */
function withTyped(state: State, text: string): State {
  const { game } = state.session.setup;
  const typed = text.slice(0, 2 * LIMITS.nameLength);
  const choices = completions(game, typed);
  const isSure = choices.length === 1 || understand(game, typed) !== undefined;
  return {
    ...state,
    typed,
    choices,
    selected: isSure || !isSecret(state) ? choices[0] : undefined,
  };
}

/** A slip is often next to the key that was meant, so between two people it is not repeated. */
function refusalOf({ session }: State, typed: string): string {
  const { game } = session.setup;
  if (typed === '') return 'Choose a gesture first.';
  const isRepeated = !session.setup.hasTwoPeople && /^[\p{L}\p{N}\p{P}\p{S}]/u.test(typed);
  const refusal = `${isRepeated ? quoted(typed) : 'That'} is not a gesture.`;
  if (isPlayedByName(game)) return `${refusal} Type a name from the list, then Enter.`;
  const hands = handsIn(session.setup)?.map((keys) => keys.join(' '));
  if (hands) return `${refusal} The keys are ${listed(hands)}.`;
  const arrows = session.setup.hasTwoPeople ? '' : ', or use ←→';
  return `${refusal} Press ${listed(game.keys, 'or')}${arrows}.`;
}
