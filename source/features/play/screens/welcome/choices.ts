// What can be chosen before a match.
import { InputError } from '#domain/errors.js';
import { hasPoints, type GestureGame } from '#domain/gestures/game.js';
import { Length, type LengthTerms } from '#domain/gestures/length.js';
import { THINKERS } from '#domain/gestures/thinkers/registry.js';
import { MAIN_THINKER_IDS } from '#domain/gestures/thinkers/thinker.js';
import { DEFAULT_ROUNDS, LIMITS } from '#domain/limits.js';
import { counted, grouped, printable } from '#domain/words.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import { cycleChoice } from '#ui/keys.js';
import { namesForm } from '#ui/names-form.js';
import type { Setting, SettingsState } from '#ui/parts/settings.js';
import { handKeys } from '#features/play/components/sides.js';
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

/** Those that the arrows go through. Each kind stands together, from short to long. */
const LENGTHS: readonly Choices['length'][] = [
  { kind: 'bestOf', count: 3 },
  { kind: 'bestOf', count: 5 },
  { kind: 'firstTo', count: 10 },
  { kind: 'rounds', count: 10 },
  { kind: 'rounds', count: DEFAULT_ROUNDS },
];

/** A length that was typed has its place among them. */
function nextLength(length: Choices['length'], key: Key): Choices['length'] {
  const kindAt = ({ kind }: Choices['length']) => LENGTHS.findIndex((one) => one.kind === kind);
  const others = LENGTHS.filter(
    ({ kind, count }) => kind !== length.kind || count !== length.count,
  );
  const all = [length, ...others].sort((a, b) => kindAt(a) - kindAt(b) || a.count - b.count);
  return cycleChoice(all, length, key);
}

export const FIRST_CHOICES: Choices = {
  opponent: MAIN_THINKER_IDS[0],
  length: { kind: 'rounds', count: DEFAULT_ROUNDS },
  names: ['Player 1', 'Player 2'],
};

export interface State extends SettingsState, Pick<Choices, 'length' | 'names'> {
  readonly game: GestureGame;
  readonly opponents: readonly Opponent[];
  readonly opponent: Opponent;
}

export interface Action {
  readonly type: 'named';
  readonly names: Choices['names'];
}

/** Throws an InputError that says what is accepted. */
export function lengthOf({ kind, count }: Choices['length']): Length {
  if (kind === 'bestOf' && count % 2 === 0) {
    throw new InputError('"Best of" takes an odd number, such as 3, 5 or 7.');
  }
  if (count < 1) throw new InputError(`Type a number from 1 to ${grouped(LIMITS.rounds)}.`);
  return new Length({ [kind]: count } as LengthTerms);
}

function titleOf(opponent: Opponent): string {
  if (isBot(opponent)) return printable(fileOf(opponent));
  return opponent === 'person' ? 'The person beside you' : THINKERS[opponent].name;
}

function describe({ opponent, game }: State): string {
  if (isBot(opponent)) return 'A bot from your bots folder. It runs with your rights';
  if (opponent !== 'person') return THINKERS[opponent].description;
  return `${handKeys(game) ? 'Each of you has keys of your own' : 'You take turns at the keys'}, and throws stay secret`;
}

function explainLength({ game, length }: State): string {
  const { scoredIn, targets } = new Length({ [length.kind]: length.count } as LengthTerms);
  const unit = hasPoints(game) && scoredIn === 'points' ? 'point' : 'round';
  const ending = targets ? `Win ${counted(targets[0], unit)} to win.` : `Most ${unit}s wins.`;
  return `${ending} Ties are thrown again. Type any number.`;
}

const QUESTIONS = ['Who sits on the left?', 'Who sits on the right?'];

type Row = Setting<State, Action> & { readonly about: string };

export function settingsOf(state: State): Row[] {
  const { opponents, opponent, length, names } = state;
  const { kind, count } = length;
  const lengths = {
    bestOf: `Best of ${grouped(count)}`,
    firstTo: `First to ${grouped(count)}`,
    rounds: counted(count, 'round'),
  };
  const named: Row = {
    label: `Names: ${names.join(' and ')}…`,
    about: 'They head the score and the table.',
    choose: ({ shell, dispatch }) =>
      shell.open(
        namesForm(QUESTIONS, names, FIRST_CHOICES.names, (to) =>
          dispatch({ type: 'named', names: to }),
        ),
      ),
  };
  return [
    {
      label: 'Opponent',
      value: titleOf(opponent),
      about: `${describe(state)}.`,
      change: (key) => ({ ...state, opponent: cycleChoice(opponents, opponent, key) }),
    },
    {
      label: 'Length',
      value: lengths[kind],
      about: explainLength(state),
      change: (key) => ({ ...state, length: nextLength(length, key) }),
      number: {
        now: count,
        most: LIMITS.rounds,
        set: (typed) => ({ ...state, length: { kind, count: typed } }),
      },
    },
    ...(opponent === 'person' ? [named] : []),
  ];
}
