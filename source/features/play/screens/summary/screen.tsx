import type { ReactNode } from 'react';
import { isPlayedByName } from '#domain/gestures/game.js';
import type { MatchRecord, Setup } from '#domain/gestures/setup.js';
import { THINKERS } from '#domain/gestures/thinkers/registry.js';
import type { Format } from '#report/formats.js';
import { captureKeys } from '#ui/capture.js';
import { BACK, HELP, NEW_GAME, QUIT, SCROLL, USUAL } from '#ui/keys.js';
import { pageKey, Tabs } from '#ui/parts/pages.js';
import type { Route } from '#ui/routes.js';
import type { KeyContext, KeyTable, Screen, ViewProps } from '#ui/screen.js';
import { useDelay } from '#ui/task.js';
import { handsIn } from '#features/play/components/sides.js';
import { challengerIn, isDaily } from '#features/play/model/daily.js';
import { LADDER, rungOf, setupOfRung } from '#features/play/model/ladder.js';
import { resultsAgainst, type Profile } from '#features/play/model/profile.js';
import { dailyLine, hasWon } from '#features/play/report/ending.js';
import { summaryOf } from '#features/play/report/summary.js';
import { howToRead, luckSentence, shownNames } from '#features/play/report/words.js';
import type { Session } from '#features/play/session.js';
import { EndingPage } from './ending-page.js';
import { HabitsPage } from './habits-page.js';
import { hasTableFirst, ResultPage, TablePage } from './result-page.js';

const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');
/** How long the keys must rest before a letter is a command again. */
const PAUSE_MS = 700;
const ENDING = 'Ending';

interface State {
  readonly record: MatchRecord;
  readonly session?: Session;
  readonly profile: Profile;
  /** Why the result of a challenge was not saved. */
  readonly trouble?: string;
  readonly page: string;
  /** People are still hammering keys when the last round ends, and those keys must do nothing. */
  readonly isGuarded: boolean;
}
interface Action {
  readonly type: 'lateThrow' | 'stopped';
}

/** A match of a number of rounds ends on its table. Every other one ends as a game does. */
const hasEnding = ({ setup }: MatchRecord) => setup.length.targets !== undefined;

/** Each page's view, by its name. Each person gets a page of habits. */
function pagesOf({ record, profile }: Pick<State, 'record' | 'profile'>): Map<string, ReactNode> {
  const { setup } = record;
  const pages = new Map<string, ReactNode>();
  if (hasEnding(record)) pages.set(ENDING, <EndingPage record={record} profile={profile} />);
  else pages.set('Summary', <ResultPage record={record} />);
  if (!hasTableFirst(record)) pages.set('Table', <TablePage record={record} />);
  else if (hasEnding(record)) pages.set('Table', <ResultPage record={record} />);
  for (const side of setup.people) {
    const name = setup.hasTwoPeople ? `${shownNames(setup)[side]}'s habits` : 'Your habits';
    pages.set(name, <HabitsPage record={record} side={side} />);
  }
  return pages;
}

function throwKeysOf(setup: Setup): readonly string[] {
  return handsIn(setup)?.flat() ?? (isPlayedByName(setup.game) ? LETTERS : setup.game.keys);
}

function intercept({ state, key, dispatch }: KeyContext<State, Action>): boolean {
  if (!state.isGuarded) return false;
  const isThrow =
    key.name === 'enter' ||
    [' ', ...throwKeysOf(state.record.setup)].includes(key.text.toLowerCase());
  // ←→ and Enter are a way to throw as well, so only ↑↓ show that the throwing has stopped.
  if (isThrow || ['up', 'down'].includes(key.name))
    dispatch({ type: isThrow ? 'lateThrow' : 'stopped' });
  return isThrow;
}

/** The next rung if this match has opened one, and the same match again. */
function rematchKeys({ record, session }: State): KeyTable<State, Action> {
  const { setup } = record;
  const starting =
    (setupWith: (seed: number) => Setup) =>
    ({ shell }: KeyContext<State, Action>) => {
      const { matches, freshSeed } = shell.services;
      shell.replace({
        screen: 'throw',
        session: matches.start(setupWith(freshSeed()), session?.bot),
      });
    };
  const again = {
    ...NEW_GAME,
    about: 'Play the same opponent again',
    button: 'Play again',
    // A saved match never starts a program.
    when: setup.players[0].kind !== 'program' || session?.bot !== undefined,
    run: starting((seed) => (isDaily(setup) ? setup : setup.withSeed(seed))),
  };
  const next = hasWon(record) ? LADDER.at((rungOf(setup) ?? LADDER.length) + 1) : undefined;
  if (!next) return [again];
  return [
    {
      ...NEW_GAME,
      about: 'Meet the next opponent of the ladder',
      button: `Meet ${THINKERS[next.thinker].name}`,
      run: starting((seed) => setupOfRung(next, setup.game, seed)),
    },
    { ...again, keys: [], does: 'again', button: 'Again' },
  ];
}

function keys(state: State): KeyTable<State, Action> {
  const { record, session, profile, page } = state;
  const turn = pageKey([...pagesOf(state).keys()], state);
  const { copy, save, copyAs } = captureKeys<Format>(summaryOf(record));
  if (page !== ENDING) return [...rematchKeys(state), copy, save, turn, copyAs, SCROLL, ...USUAL];

  const aside = [copy, save].map((one) => ({ ...one, button: undefined, listed: true }));
  const rest = [turn, ...aside, copyAs, QUIT, HELP, { ...BACK, button: 'Back' }];
  if (!isDaily(record.setup) || !record.setup.length.isOver(record.score))
    return [...rematchKeys(state), ...rest];

  const { wins, losses } = resultsAgainst(profile, record.setup);
  const write = () => dailyLine(record, session ? wins + losses : 0);
  const share = {
    ...captureKeys({ name: 'today', formats: ['text'], write }).copy,
    about: 'Copy the result as one line, which gives nothing away',
    button: 'Copy result',
  };
  const first = hasWon(record) ? [share, ...rematchKeys(state)] : [...rematchKeys(state), share];
  return [...first, ...rest.filter((one) => one !== aside[0])];
}

function explain({ record }: State): string[] {
  const { setup } = record;
  return [
    `${howToRead(setup)} Ties count 0. Tot sums the rows and the columns, and the corner is ${setup.possessive(0)} net score over the rounds played.${setup.hasTwoPeople ? '' : ' The Friend is you.'}`,
    `${luckSentence(record)} The smaller that figure, the harder it is to put the result down to luck.`,
  ];
}

export const summaryScreen: Screen<Route<'summary'>, State, Action> = {
  open({ record, session }, services) {
    const profile = services.profile.read();
    const trouble = challengerIn(record.setup) && services.profile.warning;
    const [page] = pagesOf({ record, profile }).keys();
    return { record, session, profile, trouble, page, isGuarded: session?.over ?? false };
  },
  reduce: (state, { type }) => ({ ...state, isGuarded: type === 'lateThrow' }),
  intercept,
  keys,
  heading: (state) => ({
    title: state.record.setup.game.name,
    status: <Tabs names={[...pagesOf(state).keys()]} current={state.page} />,
    warning: state.session?.warning ?? state.trouble,
    isMuted: state.isGuarded,
  }),
  explain,
  View,
};

function View({ state, dispatch }: ViewProps<State, Action>) {
  useDelay(state.isGuarded && PAUSE_MS, () => dispatch({ type: 'stopped' }));
  return pagesOf(state).get(state.page);
}
