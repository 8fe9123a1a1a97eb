import { useEffect, type ReactNode } from 'react';
import { isPlayedByName } from '#domain/gestures/game.js';
import type { MatchRecord, Setup } from '#domain/gestures/setup.js';
import type { Format } from '#report/formats.js';
import { captureKeys } from '#ui/capture.js';
import { Tabs } from '#ui/components/text.js';
import { ACTIONS, BACK, cycleIndex, HELP, QUIT, SCROLL } from '#ui/keys.js';
import type { Route } from '#ui/routes.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { handsIn, sidesOf } from '#features/play/components/sides.js';
import { rungOf, setupOfRung } from '#features/play/model/ladder.js';
import { summaryOf } from '#features/play/report/summary.js';
import { howToRead } from '#features/play/report/words.js';
import type { Session } from '#features/play/session.js';
import { adviceAfter, nextRung } from './advice.js';
import { HabitsPage } from './habits-page.js';
import { hasTableFirst, ResultPage, TablePage } from './result-page.js';

const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');
/** How long the keys must rest before a letter is a command again. */
const PAUSE_MS = 700;

interface State {
  readonly record: MatchRecord;
  readonly session?: Session;
  readonly advice: string;
  /** Why the result of a rung was not saved. */
  readonly trouble?: string;
  readonly page: number;
  /**
   * People are still hammering keys when the last round ends, and those keys must do nothing.
   * This counts them, and is absent once they have stopped.
   */
  readonly lateThrows?: number;
}
type Action = Pressed<'page' | 'lateThrow'> | { readonly type: 'stopped' };

/** Each page's name and view. Each person gets a page of habits. */
function pagesOf({ record, advice }: State): { name: string; view: ReactNode }[] {
  const { setup } = record;
  const people = sidesOf(setup).filter(({ side }) => setup.people.includes(side));
  return [
    { name: 'Summary', view: <ResultPage record={record} advice={advice} /> },
    ...(hasTableFirst(record) ? [] : [{ name: 'Table', view: <TablePage record={record} /> }]),
    ...people.map(({ side, name }) => ({
      name: setup.hasTwoPeople ? `${name}'s habits` : 'Your habits',
      view: <HabitsPage record={record} side={side} />,
    })),
  ];
}

function reduce(state: State, action: Action): State {
  switch (action.type) {
    case 'page':
      return { ...state, page: cycleIndex(state.page, action.key, pagesOf(state).length) };
    case 'lateThrow':
      return { ...state, lateThrows: (state.lateThrows ?? 0) + 1 };
    case 'stopped':
      return { ...state, lateThrows: undefined };
  }
}

function playAgain({ state: { record, session }, shell }: KeyContext<State, Action>): void {
  const { matches, freshSeed } = shell.services;
  const [rung, seed] = [nextRung(record), freshSeed()];
  const setup =
    rung === undefined ? record.setup.withSeed(seed) : setupOfRung(rung, record.setup.game, seed);
  shell.replace({ screen: 'throw', session: matches.start(setup, session?.bot) });
}

function throwKeysOf(setup: Setup): readonly string[] {
  return handsIn(setup)?.flat() ?? (isPlayedByName(setup.game) ? LETTERS : setup.game.keys);
}

const { copy, copyAs, save } = captureKeys<State, Format>(({ record }) => summaryOf(record));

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
  {
    keys: ['n'],
    does: 'next match',
    about: 'Play again, or the next rung of the ladder',
    listed: true,
    // A saved match never starts a program.
    when: ({ record, session }) =>
      record.setup.players[0].kind !== 'program' || session?.bot !== undefined,
    run: playAgain,
  },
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
  open: ({ record, session }, { profile }) => ({
    record,
    session,
    advice: adviceAfter(record, profile.read()),
    trouble: rungOf(record.setup) === undefined ? undefined : profile.warning,
    page: 0,
    lateThrows: session?.over ? 0 : undefined,
  }),
  reduce,
  keys: ({ record: { setup } }) => [
    {
      keys: ['enter', ...throwKeysOf(setup)],
      label: 'throws',
      about: 'Nothing, until you pause or press an arrow',
      when: ({ lateThrows }) => lateThrows !== undefined,
      action: 'lateThrow',
    },
    ...SUMMARY_KEYS,
  ],
  heading(state) {
    const names = pagesOf(state).map(({ name }) => name);
    return {
      title: state.record.setup.game.name,
      status: <Tabs names={names} current={names[state.page]} />,
      warning: state.session?.warning ?? state.trouble,
    };
  },
  explain: ({ record: { setup } }) => [
    `${howToRead(setup)} Ties count 0. Tot sums the rows and the columns, and the corner is ${setup.possessive(0)} net score over the rounds played.${setup.hasTwoPeople ? '' : ' The Friend is you.'}`,
  ],
  View,
};

function View({ state, dispatch }: ViewProps<State, Action>) {
  const { page, lateThrows } = state;
  useEffect(() => {
    if (lateThrows === undefined) return;
    const pause = setTimeout(() => dispatch({ type: 'stopped' }), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [lateThrows, dispatch]);
  return pagesOf(state)[page].view;
}
