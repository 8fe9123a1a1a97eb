import { DEFAULT_CUPS } from '#domain/limits.js';
import { effectOf, type PongGame } from '#domain/pong/game.js';
import { writeGame } from '#domain/pong/notation.js';
import type { Accuracies } from '#domain/pong/shots.js';
import { seededRandom } from '#domain/random.js';
import { captureKeys } from '#ui/capture.js';
import {
  ACTIONS,
  ARROWS,
  BACK,
  clampIndex,
  distanceOf,
  HELP,
  JUMPS,
  MOVE,
  QUIT,
} from '#ui/keys.js';
import type { Route } from '#ui/routes.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { Scorekeeper } from '../model/scorekeeper.js';
import { titleOf } from '../report/title.js';
import { UNSET } from './accuracies.js';
import { filterScreen } from './filter.js';
import { CountsCaption, GameList } from './game-list.js';
import { lengthsScreen } from './lengths.js';
import { oddsScreen } from './odds.js';
import { CUPS_PROMPT, GO_TO_PROMPT, promptScreen } from './prompt.js';
import { Replay } from './replay.js';
import { scoreScreen } from './score.js';
import {
  atIndex,
  isFiltered,
  scrolled,
  selectedGame,
  selectFirst,
  withCups,
  withFilters,
  type Selection,
} from './selection.js';

const TURNS_IN_A_JUMP = 10;

interface State {
  readonly selection: Selection;
  /** The rules that it opened with, which may come from a file that is not installed. */
  readonly firstRules: PongGame;
  readonly accuracies: Accuracies;
  /** In a replay, how many turns have been played. */
  readonly played?: number;
}
type Action =
  | Pressed<'move' | 'cups' | 'unfilter' | 'replay' | 'step' | 'list'>
  | { readonly type: 'go'; readonly selection: Selection }
  | { readonly type: 'set'; readonly cups: number; readonly accuracies: Accuracies };
type Context = KeyContext<State, Action>;

const turnsOf = ({ selection }: State) => selectedGame(selection)?.turns.length ?? 0;
const hasGame = ({ selection }: State) => selection.catalogue.size > 0n;

function reduce(state: State, action: Action): State {
  const { selection, played = 0 } = state;
  switch (action.type) {
    case 'go':
      return { ...state, selection: action.selection, played: undefined };
    case 'set': {
      const { cups, accuracies } = action;
      if (cups === selection.catalogue.cups) return { ...state, accuracies };
      return { ...state, accuracies, selection: withCups(selection, cups), played: undefined };
    }
    case 'list':
      return { ...state, played: undefined };
    case 'move':
      return { ...state, selection: scrolled(selection, distanceOf(action.key, action.page)) };
    case 'cups':
      return {
        ...state,
        selection: withCups(selection, selection.catalogue.cups + distanceOf(action.key)),
      };
    case 'unfilter':
      return { ...state, selection: withFilters(selection, {}) };
    case 'replay':
      return { ...state, played: 0 };
    case 'step':
      return {
        ...state,
        played: clampIndex(played, action.key, turnsOf(state) + 1, TURNS_IN_A_JUMP),
      };
  }
}

const navigationOf = ({ state: { selection }, dispatch }: Context) => ({
  selection,
  go: (to: Selection) => dispatch({ type: 'go', selection: to }),
});

/** For the odds and the score: a new game, and a callback that keeps their settings. */
const matchupOf = ({ state: { selection, accuracies }, dispatch }: Context) => ({
  score: new Scorekeeper(selection.catalogue.rules, selection.catalogue.cups),
  accuracies,
  keep: (cups: number, accuracies: Accuracies) => dispatch({ type: 'set', cups, accuracies }),
});

function pickAtRandom(context: Context): void {
  const { selection, go } = navigationOf(context);
  const random = seededRandom(context.shell.services.freshSeed());
  go(atIndex(selection, random.bigBelow(selection.catalogue.size)));
}

function chooseHouseRules(context: Context): void {
  const { selection, go } = navigationOf(context);
  const { state, shell } = context;
  const installed = shell.services.keeper.list().filter((rules) => rules.kind === 'pong');
  const others = installed.filter(({ id }) => id !== state.firstRules.id);
  const choices = [state.firstRules, ...others].map((rules) => ({
    label: rules.name,
    run: () => go(selectFirst(rules, selection.catalogue.cups)),
  }));
  shell.ask({ title: 'House rules', choices });
}

const { copy, save } = captureKeys(({ selection }: State) => {
  const game = selectedGame(selection);
  const name = selection.catalogue.rules.id;
  return game && { name, formats: ['text'], write: () => `${writeGame(game)}\n` };
});

/** These work in the list and in a replay alike. */
const TOOLS: KeyTable<State, Action> = [
  {
    keys: ['o'],
    does: 'odds',
    about: 'See the odds, and set the accuracies',
    listed: true,
    run: (context) => context.shell.push(oddsScreen, matchupOf(context)),
  },
  {
    keys: ['t'],
    does: 'score',
    about: 'Keep score at a real table',
    listed: true,
    run: (context) => context.shell.push(scoreScreen, matchupOf(context)),
  },
  {
    keys: [':', 'g'],
    label: ':',
    does: 'go to',
    about: 'Go to a game',
    listed: true,
    run: (context) =>
      context.shell.push(promptScreen, { ...GO_TO_PROMPT, ...navigationOf(context) }),
  },
  { ...ACTIONS, keys: ['tab', 'enter'], label: 'tab', does: 'more' },
  {
    keys: ['/', 'f'],
    label: '/',
    does: 'filter',
    about: 'Filter by winner or opening',
    listed: true,
    run: (context) => context.shell.push(filterScreen, navigationOf(context)),
  },
  { ...copy, about: 'Copy this game' },
  {
    keys: ['r'],
    does: 'random',
    about: 'Pick a game at random',
    listed: true,
    when: hasGame,
    run: pickAtRandom,
  },
  {
    keys: ['l'],
    does: 'lengths',
    about: 'Chart the games by length',
    listed: true,
    run: ({ state, shell }) => shell.push(lengthsScreen, state.selection.catalogue),
  },
  {
    keys: ['n'],
    about: 'Type a number of cups',
    listed: true,
    run: (context) =>
      context.shell.push(promptScreen, { ...CUPS_PROMPT, ...navigationOf(context) }),
  },
  { keys: ['h'], about: 'Choose the house rules', listed: true, run: chooseHouseRules },
  { ...save, does: undefined, about: 'Save this game to a file' },
];

export const BROWSER_KEYS: KeyTable<State, Action> = [
  { keys: ['left', 'right'], does: 'cups', about: 'One cup fewer or more', action: 'cups' },
  {
    keys: ['enter'],
    does: 'replay',
    about: 'Step through this game',
    when: hasGame,
    action: 'replay',
  },
  ...TOOLS,
  { ...MOVE, action: 'move' },
  HELP,
  {
    keys: ['escape'],
    does: 'all',
    about: 'Show all games again',
    listed: true,
    when: ({ selection }) => isFiltered(selection.catalogue),
    action: 'unfilter',
  },
  { ...BACK, when: ({ selection }) => !isFiltered(selection.catalogue) },
  QUIT,
];

export const REPLAY_KEYS: KeyTable<State, Action> = [
  { keys: [...ARROWS, ' '], label: '←→', does: 'step', about: 'Step back or on', action: 'step' },
  {
    keys: ['enter'],
    does: 'next',
    about: 'Step on; at the end, list the actions',
    when: (state) => state.played !== turnsOf(state),
    action: 'step',
  },
  { keys: JUMPS, about: 'Jump ten turns, or to either end', action: 'step' },
  ...TOOLS,
  HELP,
  { ...BACK, action: 'list' },
  QUIT,
];

function explain({ selection }: State): string[] {
  const { description, plays } = selection.catalogue.rules;
  const effects = plays.map(
    (play) => `${play.code}: ${play.says ? `${play.says}; ` : ''}${effectOf(play)}.`,
  );
  return [description, ...effects].filter(Boolean);
}

export const browserScreen: Screen<Route<'pong'>, State, Action> = {
  open: ({ game, cups = DEFAULT_CUPS }) => ({
    firstRules: game,
    selection: selectFirst(game, cups),
    accuracies: UNSET,
  }),
  reduce,
  keys: ({ played }) => (played === undefined ? BROWSER_KEYS : REPLAY_KEYS),
  heading: ({ selection: { catalogue }, played }) => ({
    title: titleOf(catalogue, ' · '),
    status: played === undefined && <CountsCaption />,
  }),
  explain,
  View,
};

function View({ state: { selection, accuracies, played } }: ViewProps<State, Action>) {
  const game = selectedGame(selection);
  if (played === undefined || !game) return <GameList selection={selection} />;
  return (
    <Replay catalogue={selection.catalogue} game={game} accuracies={accuracies} played={played} />
  );
}
