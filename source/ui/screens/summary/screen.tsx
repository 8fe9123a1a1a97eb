import { useEffect } from 'react';
import { isPlayedByName } from '../../../domain/gestures/game.js';
import { howToRead } from '../../../domain/gestures/reporter.js';
import type { MatchRecord } from '../../../domain/gestures/setup.js';
import type { Session } from '../../../platform/matches/session.js';
import { captureKeys, summaryOf } from '../../capture.js';
import { Tabs } from '../../components/text.js';
import { ACTIONS, BACK, HELP, QUIT, SCROLL, turned } from '../../keys.js';
import type { Route } from '../../routes.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '../../screen.js';
import { HabitsPage } from './habits-page.js';
import { ResultPage } from './result-page.js';

const PAGES = ['Summary', 'Your habits'] as const;
const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');
/** How long the keys must rest before a letter is a command again. */
const PAUSE_MS = 700;

interface State {
  readonly record: MatchRecord;
  readonly session?: Session;
  readonly page: (typeof PAGES)[number];
  /**
   * People are still hammering keys when the last round ends, and those keys must do nothing.
   * This counts them, and is absent once they have stopped.
   */
  readonly lateThrows?: number;
}
type Action = Pressed<'page' | 'lateThrow'> | { readonly type: 'stopped' };

function reduce(state: State, action: Action): State {
  switch (action.type) {
    case 'page':
      return { ...state, page: turned(PAGES, state.page, action.key) };
    case 'lateThrow':
      return { ...state, lateThrows: (state.lateThrows ?? 0) + 1 };
    case 'stopped':
      return { ...state, lateThrows: undefined };
  }
}

function playAgain({ state, shell }: KeyContext<State, Action>): void {
  const { matches, freshSeed } = shell.services;
  const session = matches.start({ ...state.record.setup, seed: freshSeed() });
  shell.replace({ screen: 'throw', session });
}

const { copy, copyAs, save } = captureKeys(({ record }: State) => summaryOf(record));

export const SUMMARY_KEYS: KeyTable<State, Action> = [
  ACTIONS,
  // First among the actions, so that somebody still hammering Enter does not lose the table.
  {
    keys: ['tab', 'shift+tab', 'h'],
    label: 'tab',
    does: 'page',
    about: 'Turn the page',
    listed: true,
    action: 'page',
  },
  { keys: ['n'], does: 'new match', about: 'Play again', listed: true, run: playAgain },
  copy,
  copyAs,
  save,
  {
    ...SCROLL,
    run(context) {
      context.dispatch({ type: 'stopped' });
      SCROLL.run(context);
    },
  },
  HELP,
  BACK,
  QUIT,
];

export const summaryScreen: Screen<Route<'summary'>, State, Action> = {
  open: ({ record, session }) => ({
    record,
    session,
    page: PAGES[0],
    lateThrows: session?.over ? 0 : undefined,
  }),
  reduce,
  keys: ({ record: { setup } }) => [
    {
      keys: ['enter', ...(isPlayedByName(setup.game) ? LETTERS : setup.game.keys)],
      label: 'throws',
      about: 'Nothing, until you pause or press an arrow',
      when: ({ lateThrows }) => lateThrows !== undefined,
      action: 'lateThrow',
    },
    ...SUMMARY_KEYS,
  ],
  heading: ({ record, session, page }) => ({
    title: record.setup.game.name,
    status: <Tabs names={PAGES} current={page} />,
    warning: session?.warning,
  }),
  explain: ({ record }) => [
    `${howToRead(record.setup)} Ties count 0. Tot sums the rows and the columns, and the corner is the Computer's net score over the rounds played. The Friend is you.`,
  ],
  View,
};

function View({ state: { record, page, lateThrows }, dispatch }: ViewProps<State, Action>) {
  useEffect(() => {
    if (lateThrows === undefined) return;
    const pause = setTimeout(() => dispatch({ type: 'stopped' }), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [lateThrows, dispatch]);
  return page === 'Summary' ? <ResultPage record={record} /> : <HabitsPage record={record} />;
}
