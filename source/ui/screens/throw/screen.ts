// Any letter may be a gesture, so no letter is a command here.
import { isPlayedByName } from '../../../domain/gestures/game.js';
import { idOf } from '../../../domain/gestures/setup.js';
import { counted, grouped } from '../../../domain/words.js';
import { rulesInFull } from '../../components/rules.js';
import { ARROWS, HELP, JUMPS, SCROLL } from '../../keys.js';
import type { Route } from '../../routes.js';
import type { KeyContext, KeyTable, Screen } from '../../screen.js';
import { pointingAt, reduce, type Action, type State } from './state.js';
import { View } from './view.js';

type Context = KeyContext<State, Action>;

function showSummary({ state: { session }, shell }: Context): void {
  shell.replace({ screen: 'summary', record: session, session });
}

/** The session has saved the throw by the time that it returns, and only then is it shown. */
async function play(context: Context, gesture: number | undefined): Promise<void> {
  if (gesture === undefined) return;
  const { session } = context.state;
  await session.throw(1, gesture);
  context.dispatch({ type: 'thrown', gesture });
  if (session.finished) showSummary(context);
}

function pause(context: Context): void {
  const { state, shell } = context;
  const { session } = state;
  const [theirs, yours] = session.score.wins.map(grouped);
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
    text: `After ${counted(session.score.rounds, 'round')}: you ${yours}, the Computer ${theirs}.`,
    choices: [
      { label: 'Go on' },
      { label: 'Finish now and see the summary', run: finish },
      {
        label: session.unsaved ? 'Leave; it cannot be resumed' : 'Leave, to resume later',
        run: leave,
      },
    ],
  });
}

const ALWAYS: KeyTable<State, Action> = [
  {
    keys: ['enter'],
    does: 'throw',
    about: 'Throw the gesture pointed at',
    when: ({ selected }) => selected !== undefined,
    run: (context) => play(context, context.state.selected),
  },
  { keys: ['tab'], does: 'table', about: 'Show or hide the table so far', action: 'table' },
  { ...HELP, does: 'rules', about: 'Show the rules and the keys' },
  { keys: ['escape'], does: 'pause', about: 'Pause: go on, finish now, or leave', run: pause },
];

export const throwKeys = (keys: readonly string[]): KeyTable<State, Action> => [
  {
    keys,
    does: 'throw',
    about: 'Throw a gesture',
    run: (context) => play(context, keys.indexOf(context.key.text.toLowerCase())),
  },
  { keys: ARROWS, label: '←→', does: 'pick', about: 'Point at a gesture', action: 'point' },
  ...ALWAYS,
  { keys: ['text'], label: 'others', about: 'Cost nothing', action: 'wrongKey' },
];

/** For games with too many gestures for single keys. */
export const NAMING_KEYS: KeyTable<State, Action> = [
  {
    keys: ['text', 'backspace', 'ctrl+u'],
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
    when: ({ showsTable }) => !showsTable,
    action: 'point',
  },
  ...ALWAYS,
  {
    keys: ['enter'],
    about: 'Start again, when no name fits',
    when: ({ selected }) => selected === undefined,
    action: 'wrongName',
  },
];

export const throwScreen: Screen<Route<'throw'>, State, Action> = {
  open: ({ session }) => pointingAt(session, 0),
  reduce,
  keys: ({ session: { setup } }) =>
    isPlayedByName(setup.game) ? NAMING_KEYS : throwKeys(setup.game.keys),
  heading: ({ session: { setup, score, warning } }) => ({
    title: `${setup.game.name} · ${idOf(setup.entrants[0])}`,
    status:
      'rounds' in setup.length &&
      `Round ${grouped(score.rounds + 1)} of ${grouped(setup.length.rounds)}`,
    warning,
  }),
  explain: ({ session }) => rulesInFull(session.setup.game),
  View,
};
