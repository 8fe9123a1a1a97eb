// Any letter may be a gesture, so no letter is a command here.
import { isPlayedByName } from '#domain/gestures/game.js';
import { SIDES, type Side } from '#domain/gestures/score.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { lengthInWords } from '#domain/gestures/talker.js';
import { counted, grouped } from '#domain/words.js';
import { rulesInFull } from '#ui/components/rules.js';
import { ARROWS, HELP, JUMPS, SCROLL } from '#ui/keys.js';
import type { Route } from '#ui/routes.js';
import type { Binding, KeyContext, KeyTable, Screen } from '#ui/screen.js';
import { handsIn } from '#features/play/components/sides.js';
import { withResult } from '#features/play/model/profile.js';
import { opponentIn, scoresInWords } from '#features/play/report/words.js';
import { freshState, isSecret, reduce, sideToThrow, type Action, type State } from './state.js';
import { View } from './view.js';

type Context = KeyContext<State, Action>;

function showSummary({ state: { session }, shell }: Context): void {
  shell.services.profile.update((profile) => withResult(profile, session));
  shell.replace({ screen: 'summary', record: session, session });
}

/** The session has saved the throw by the time that it returns, and only then is it shown. */
async function play(context: Context, gesture: number, side?: Side): Promise<void> {
  const { session } = context.state;
  await session.throw(side ?? sideToThrow(session), gesture);
  context.dispatch({ type: 'thrown', gesture });
  if (session.finished) showSummary(context);
}

function confirm(context: Context): Promise<void> | undefined {
  const { state, key, dispatch } = context;
  if (state.selected !== undefined) return play(context, state.selected);
  dispatch({ type: 'wrongName', key, page: 0 });
}

function pause(context: Context): void {
  const { state, shell } = context;
  const { session } = state;
  function finish() {
    session.finish();
    showSummary(context);
  }
  function leave() {
    session.leave();
    shell.back();
  }
  shell.ask({
    title: 'Paused',
    text: `After ${counted(session.score.rounds, 'round')}: ${scoresInWords(session)}.`,
    choices: [
      { label: 'Go on' },
      { label: 'Finish now and see the summary', run: finish },
      {
        label:
          session.unsaved || session.bot ? 'Leave; it cannot be resumed' : 'Leave, to resume later',
        run: leave,
      },
    ],
  });
}

const PAUSE = {
  keys: ['escape'],
  does: 'pause',
  about: 'Pause: go on, finish now, or leave',
  run: pause,
};

const ALWAYS: KeyTable<State, Action> = [
  { keys: ['tab'], does: 'table', about: 'Show or hide the table so far', action: 'table' },
  { ...HELP, does: 'rules', about: 'Show the rules and the keys' },
  PAUSE,
  { keys: ['text'], label: 'others', about: 'Any other key is ignored', action: 'wrongKey' },
];

const CONFIRM = {
  keys: ['enter'],
  does: 'throw',
  about: 'Throw the gesture pointed at',
  run: confirm,
};

const gestureKeys = (keys: readonly string[], side?: Side): Binding<State, Action> => ({
  keys,
  does: 'throw',
  about: 'Throw a gesture',
  run: (context) => play(context, keys.indexOf(context.key.text.toLowerCase()), side),
});

const isOpen = (state: State) => !isSecret(state);

export const throwKeys = (keys: readonly string[]): KeyTable<State, Action> => [
  gestureKeys(keys),
  {
    keys: ARROWS,
    label: '←→',
    does: 'pick',
    about: 'Point at a gesture',
    when: isOpen,
    action: 'point',
  },
  { ...CONFIRM, when: isOpen },
  ...ALWAYS,
];

/** For two people who throw at the same time. */
export const twoHandedKeys = (hands: readonly string[][]): KeyTable<State, Action> => [
  ...SIDES.map((side) => ({
    ...gestureKeys(hands[side], side),
    does: ['left', 'right'][side],
    about: `Lock in the throw of the player on the ${['left', 'right'][side]}`,
  })),
  ...ALWAYS,
];

/** For games with too many gestures for single keys. */
export const NAMING_KEYS: KeyTable<State, Action> = [
  {
    keys: ['text', 'paste', 'backspace', 'ctrl+u'],
    label: 'letters',
    does: 'find',
    about: 'Narrow the list of names; Backspace widens it',
    action: 'type',
  },
  { ...SCROLL, does: 'scroll', when: ({ showsTable }) => showsTable },
  {
    keys: [...ARROWS, ...JUMPS],
    label: '↑↓',
    does: 'pick',
    about: 'Point at a gesture',
    when: isOpen,
    action: 'point',
  },
  CONFIRM,
  ...ALWAYS.slice(0, -1),
];

function statusOf({ setup: { game, length }, score }: MatchRecord): string {
  if (!length.rounds) return lengthInWords(length, game);
  return `Round ${grouped(score.rounds + 1)} of ${grouped(length.rounds)}`;
}

export const throwScreen: Screen<Route<'throw'>, State, Action> = {
  open: ({ session }) => freshState(session, 0),
  reduce,
  keys({ session }) {
    const { game } = session.setup;
    const hands = handsIn(session.setup);
    if (session.progress < 1) return [PAUSE];
    if (hands) return twoHandedKeys(hands);
    return isPlayedByName(game) ? NAMING_KEYS : throwKeys(game.keys);
  },
  heading: ({ session }) => ({
    title: `${session.setup.game.name} · ${opponentIn(session.setup)}`,
    status: statusOf(session),
    warning: session.warning,
  }),
  explain: ({ session }) => rulesInFull(session.setup.game),
  View,
};
