import { InputError } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { Length, type LengthTerms } from '#domain/gestures/length.js';
import { MAIN_THINKER_IDS } from '#domain/gestures/thinkers/thinker.js';
import { DEFAULT_ROUNDS, LIMITS } from '#domain/limits.js';
import { grouped } from '#domain/words.js';
import { cycleChoice } from '#ui/keys.js';
import type { Pressed } from '#ui/screen.js';
import type { Choices } from '#features/play/model/profile.js';

const BOT_PREFIX = 'bots/';

/** A bot is "bots/" and the name of its file. */
export type Opponent =
  (typeof MAIN_THINKER_IDS)[number] | 'person' | `${typeof BOT_PREFIX}${string}`;

export const allOpponents = (bots: readonly string[]): Opponent[] => [
  ...MAIN_THINKER_IDS,
  'person',
  ...bots.map((name) => `${BOT_PREFIX}${name}` as const),
];

export const isBot = (opponent: Opponent): opponent is `${typeof BOT_PREFIX}${string}` =>
  opponent.startsWith(BOT_PREFIX);

export const fileOf = (bot: string): string => bot.slice(BOT_PREFIX.length);

const DEFAULT_COUNTS = { bestOf: 3, firstTo: 10, rounds: DEFAULT_ROUNDS };
const KINDS = ['bestOf', 'firstTo', 'rounds'] as const;

export const FIRST_CHOICES: Choices = {
  opponent: MAIN_THINKER_IDS[0],
  length: { kind: 'rounds', count: DEFAULT_ROUNDS },
  names: ['Player 1', 'Player 2'],
};

export type RowName = 'opponent' | 'length' | 'names' | 'challenge' | 'analysis';

export interface State extends Pick<Choices, 'length' | 'names'> {
  readonly game: GestureGame;
  readonly opponents: readonly Opponent[];
  readonly opponent: Opponent;
  readonly row: RowName;
  /** Whether the next digit adds to the number, instead of starting a new one. */
  readonly typing?: boolean;
}

export type Action =
  | Pressed<'move' | 'change' | 'digit'>
  | { readonly type: 'named'; readonly names: Choices['names'] };

export const rowsOf = ({ opponent }: State): RowName[] => [
  'opponent',
  'length',
  ...(opponent === 'person' ? (['names'] as const) : []),
  'challenge',
  'analysis',
];

export function reduce({ typing, ...state }: State, action: Action): State {
  const { row, opponent, length } = state;
  switch (action.type) {
    case 'named':
      return { ...state, names: action.names, row: 'opponent' };
    case 'move':
      return { ...state, row: cycleChoice(rowsOf(state), row, action.key) };
    case 'change': {
      if (row === 'opponent')
        return { ...state, opponent: cycleChoice(state.opponents, opponent, action.key) };
      const kind = cycleChoice(KINDS, length.kind, action.key);
      return { ...state, length: { kind, count: DEFAULT_COUNTS[kind] } };
    }
    case 'digit': {
      const typed = (typing ? length.count * 10 : 0) + Number(action.key.text);
      const wanted = action.key.name === 'backspace' ? Math.floor(length.count / 10) : typed;
      const count = Math.min(wanted, LIMITS.rounds);
      return { ...state, row: 'length', length: { ...length, count }, typing: true };
    }
  }
}

/** Throws an InputError that says what is accepted. */
export function lengthOf({ kind, count }: Choices['length']): Length {
  if (kind === 'bestOf' && count % 2 === 0) {
    throw new InputError('"Best of" takes an odd number, such as 3, 5 or 7.');
  }
  if (count < 1) throw new InputError(`Type a number from 1 to ${grouped(LIMITS.rounds)}.`);
  return new Length({ [kind]: count } as LengthTerms);
}
