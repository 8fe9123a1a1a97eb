// Any letter may be a gesture, so no letter is a command here.
import { isPlayedByName } from '#domain/gestures/game.js';
import { SIDES, type Side } from '#domain/gestures/score.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { lengthInWords } from '#domain/gestures/talker.js';
import { counted, grouped } from '#domain/words.js';
import { rulesInFull } from '#ui/components/rules.js';
import { BACK, bindingFor, CHOOSE, HELP, MOVE, NEW_GAME, SCROLL } from '#ui/keys.js';
import { TYPE } from '#ui/parts/field.js';
import { pageKey } from '#ui/parts/pages.js';
import type { Route } from '#ui/routes.js';
import type { Binding, KeyTable, Screen } from '#ui/screen.js';
import { handsIn } from '#features/play/components/sides.js';
import { opponentIn, scoresInWords } from '#features/play/report/words.js';
import { play, reveal, showSummary, type Context } from './playing.js';
import {
  freshState,
  isSecret,
  PAGES,
  pointing,
  reduce,
  refusalOf,
  shownIn,
  typing,
  type Action,
  type State,
} from './state.js';
import { View } from './view.js';

type Keys = KeyTable<State, Action>;

function confirm(context: Context): Promise<void> | undefined {
  const { state, shell, dispatch } = context;
  if (state.selected !== undefined) return play(context, state.selected);
  dispatch({ type: 'refused' });
  shell.notify(refusalOf(state, state.typed));
}

/** The screen has no buttons, so this is also how the arrows reach the table and the rules. */
function pause(context: Context): void {
  const { state, shell, dispatch } = context;
  const { session } = state;
  function finish() {
    session.finish();
    showSummary(context);
  }
  function leave() {
    session.leave();
    shell.back();
  }
  const canResume = !session.unsaved && !session.bot;
  shell.ask({
    title: 'Paused',
    text: `After ${counted(session.score.rounds, 'round')}: ${scoresInWords(session)}.`,
    choices: [
      { label: 'Go on' },
      { label: 'Finish now and see the summary', run: finish },
      { label: canResume ? 'Leave, to resume later' : 'Leave; it cannot be resumed', run: leave },
      {
        label: `${state.page === 'Match' ? 'Show' : 'Hide'} the table so far`,
        run: () => dispatch({ type: 'turned' }),
      },
      { label: 'Show the rules and the keys', run: () => shell.showHelp() },
    ],
  });
}

const PAUSE = { ...BACK, does: 'pause', about: 'Pause: go on, finish now, or leave', run: pause };
const CONFIRM = { ...CHOOSE, does: 'throw', about: 'Throw the gesture pointed at', run: confirm };
const POINT = { does: 'pick', about: 'Point at a gesture', update: pointing };

const gestureKeys = (keys: readonly string[], side?: Side): Binding<State, Action> => ({
  keys,
  does: 'throw',
  about: 'Throw a gesture',
  isTyped: true,
  run: (context) => play(context, keys.indexOf(context.key.text.toLowerCase()), side),
});

const WRONG_KEY: Binding<State, Action> = {
  keys: ['text'],
  label: 'others',
  does: 'nothing',
  about: 'Any other key is ignored',
  quiet: true,
  isTyped: true,
  run: ({ state, key, shell }) => shell.notify(refusalOf(state, key.text)),
};

function throwKeys(state: State): Keys {
  const { setup } = state.session;
  const hands = handsIn(setup);
  if (hands) {
    const sides = SIDES.map((side) => ({
      ...gestureKeys(hands[side], side),
      about: `Lock in the throw of the player on the ${['left', 'right'][side]}`,
      quiet: true,
    }));
    return [...sides, WRONG_KEY];
  }
  if (!isPlayedByName(setup.game)) {
    return [
      gestureKeys(setup.game.keys),
      { ...POINT, keys: ['left', 'right'] },
      CONFIRM,
      WRONG_KEY,
    ];
  }
  return [
    {
      ...TYPE,
      does: 'find',
      about: 'Narrow the list of names; Backspace widens it',
      quiet: false,
      update: typing,
    },
    { ...SCROLL, when: state.page === 'Table' },
    { ...MOVE, ...POINT, when: !isSecret(state) },
    CONFIRM,
  ];
}

function statusOf({ setup: { game, length }, score }: MatchRecord): string {
  if (!length.rounds) return lengthInWords(length, game);
  return `Round ${grouped(score.rounds + 1)} of ${grouped(length.rounds)}`;
}

export const throwScreen: Screen<Route<'throw'>, State, Action> = {
  open: ({ session }) => freshState({ session, page: 'Match' }),
  reduce,
  // Any key ends the count, and then does what it always does, unless that is to close the
  // ending unseen. The space bar does nothing more.
  intercept(context) {
    const { state, key } = context;
    if (!state.count) return false;
    reveal(context);
    const closesEnding = bindingFor([BACK, NEW_GAME], key) !== undefined;
    return key.text === ' ' || (state.session.finished && closesEnding);
  },
  keys(state) {
    if (state.session.progress < 1) return [PAUSE];
    const page = { ...pageKey(PAGES, state), button: undefined };
    return [...throwKeys(state), page, HELP, PAUSE];
  },
  heading: (state) => ({
    title: `${state.session.setup.game.name} · ${opponentIn(state.session.setup)}`,
    status: statusOf(shownIn(state)),
    warning: state.session.warning,
  }),
  explain: ({ session }) => rulesInFull(session.setup.game),
  View,
};
