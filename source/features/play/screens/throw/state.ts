import { isPlayedByName } from '#domain/gestures/game.js';
import type { Side } from '#domain/gestures/score.js';
import type { MatchRecord, Setup } from '#domain/gestures/setup.js';
import { completions, understand } from '#domain/gestures/talker.js';
import { LIMITS } from '#domain/limits.js';
import { listed, quoted } from '#domain/words.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import { clampIndex, cycleIndex } from '#ui/keys.js';
import { edited, fieldOf, textOf } from '#ui/parts/field.js';
import { handsIn } from '#features/play/components/sides.js';
import type { Session } from '#features/play/session.js';

export const PAGES = ['Match', 'Table'] as const;
/** "Rock, paper, scissors" */
export const BEATS = 3;

/** What the screen shows of a match. */
export type Shown = MatchRecord & Pick<Session, 'forecast'>;

export interface State {
  readonly session: Session;
  /** In a game played by name, the letters typed so far. */
  readonly typed: string;
  /** The gestures that those letters allow, and the one that Enter would throw. */
  readonly choices: readonly number[];
  readonly selected: number | undefined;
  readonly page: (typeof PAGES)[number];
  /** The last throw is made and saved, but until the count is over the match is shown as it was. */
  readonly count?: { readonly before: Shown; readonly beat: number };
}

export type Action =
  | { readonly type: 'thrown'; readonly gesture: number; readonly before?: Shown }
  | { readonly type: 'beat' | 'revealed' | 'refused' | 'turned' };

export const shownIn = ({ session, count }: State): Shown => count?.before ?? session;

/** A match of a number of rounds against the Computer has none, so that quick play stays quick. */
export const hasCount = ({ length, hasTwoPeople }: Setup) =>
  hasTwoPeople || length.targets !== undefined;

/** Whose throw a gesture's own key or name is. Two people take turns, the first one first. */
export const sideToThrow = (session: Session): Side =>
  session.setup.hasTwoPeople && !session.hasThrown(0) ? 0 : 1;

/** While the first of two people chooses, nothing on the screen may depend on their keys. */
export const isSecret = ({ session }: State): boolean => sideToThrow(session) === 0;

/**
 * Nothing typed yet. Alone, the pointer stays on your last throw. Between two people it is nowhere:
 * it must give nothing away, and a second Enter must not throw for the other.
 */
export function freshState({ session, page }: Pick<State, 'session' | 'page'>, last = 0): State {
  const { setup } = session;
  const choices = [...setup.game.gestures.keys()];
  return { session, page, typed: '', choices, selected: setup.hasTwoPeople ? undefined : last };
}

export function reduce(state: State, action: Action): State {
  const { count, page } = state;
  switch (action.type) {
    case 'thrown':
      return {
        ...freshState(state, action.gesture),
        count: action.before && { before: action.before, beat: 0 },
      };
    case 'beat':
      return { ...state, count: count && { ...count, beat: count.beat + 1 } };
    case 'revealed':
      return { ...state, count: undefined };
    case 'refused':
      return freshState(state);
    case 'turned':
      return { ...state, page: page === 'Match' ? 'Table' : 'Match' };
  }
}

/** The row of gestures goes round. The list of names stops at its ends, as lists do. */
export function pointing(state: State, key: Key, page: number): State {
  const { session, choices, selected } = state;
  if (selected === undefined) return { ...state, selected: choices.at(0) };
  const move = isPlayedByName(session.setup.game) ? clampIndex : cycleIndex;
  return {
    ...state,
    selected: choices[move(choices.indexOf(selected), key, choices.length, page)],
  };
}

/** Somebody who types blind cannot see the list, so their letters must fit one name alone. */
export function typing(state: State, key: Key): State {
  const { game } = state.session.setup;
  const typed = textOf(edited(fieldOf(state.typed), key)).slice(0, 2 * LIMITS.nameLength);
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
export function refusalOf({ session }: State, typed: string): string {
  const { game } = session.setup;
  if (typed === '') return 'Choose a gesture first.';
  const isRepeated = !session.setup.hasTwoPeople && /^[\p{L}\p{N}\p{P}\p{S}]/u.test(typed);
  const refusal = `${isRepeated ? quoted(typed) : 'That'} is not a gesture.`;
  if (isPlayedByName(game)) return `${refusal} Type a name from the list, then Enter.`;
  const hands = handsIn(session.setup)?.map((keys) => keys.join(' '));
  if (hands) return `${refusal} The keys are ${listed(hands)}.`;
  return `${refusal} Press ${listed(game.keys, 'or')}, or use ←→.`;
}
