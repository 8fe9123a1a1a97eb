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
import {
  atIndex,
  isFiltered,
  placeIn,
  scrolled,
  selectedGame,
  withCups,
  withFilters,
  type Place,
} from './selection.js';
import { CUPS_PROMPT, GO_TO_PROMPT, promptScreen } from './prompt.js';
import { Replay } from './replay.js';
import { scoreScreen } from './score.js';

const TURNS_IN_A_JUMP = 10;

interface State {
  readonly place: Place;
  /** The rules that it opened with, which may come from a file that is not installed. */
  readonly firstRules: PongGame;
  readonly accuracies: Accuracies;
  /** In a replay, how many turns have been played. */
  readonly played?: number;
}
type Action =
  | Pressed<'move' | 'cups' | 'unfilter' | 'replay' | 'step' | 'list'>
  | { readonly type: 'go'; readonly place: Place }
  | { readonly type: 'set'; readonly cups: number; readonly accuracies: Accuracies };
type Context = KeyContext<State, Action>;

const turnsOf = ({ place }: State) => selectedGame(place)?.turns.length ?? 0;
const hasGame = ({ place }: State) => place.catalogue.size > 0n;

function reduce(state: State, action: Action): State {
  const { place, played = 0 } = state;
  switch (action.type) {
    case 'go':
      return { ...state, place: action.place, played: undefined };
    case 'set': {
      const { cups, accuracies } = action;
      if (cups === place.catalogue.cups) return { ...state, accuracies };
      return { ...state, accuracies, place: withCups(place, cups), played: undefined };
    }
    case 'list':
      return { ...state, played: undefined };
    case 'move':
      return { ...state, place: scrolled(place, distanceOf(action.key, action.page)) };
    case 'cups':
      return { ...state, place: withCups(place, place.catalogue.cups + distanceOf(action.key)) };
    case 'unfilter':
      return { ...state, place: withFilters(place, {}) };
    case 'replay':
      return { ...state, played: 0 };
    case 'step':
      return {
        ...state,
        played: clampIndex(played, action.key, turnsOf(state) + 1, TURNS_IN_A_JUMP),
      };
  }
}

/** What a prompt or a filter is given: where the browser is, and the way to move it. */
const handOver = ({ state: { place }, dispatch }: Context) => ({
  place,
  go: (to: Place) => dispatch({ type: 'go', place: to }),
});

/** What the odds and the score are given: a new game, and the way to hand their settings back. */
const setTable = ({ state: { place, accuracies }, dispatch }: Context) => ({
  score: new Scorekeeper(place.catalogue.rules, place.catalogue.cups),
  accuracies,
  keep: (cups: number, accuracies: Accuracies) => dispatch({ type: 'set', cups, accuracies }),
});

function pickAtRandom(context: Context): void {
  const { place, go } = handOver(context);
  const random = seededRandom(context.shell.services.freshSeed());
  go(atIndex(place, random.bigBelow(place.catalogue.size)));
}

function chooseHouseRules(context: Context): void {
  const { place, go } = handOver(context);
  const { state, shell } = context;
  const installed = shell.services.keeper.list().filter((rules) => rules.kind === 'pong');
  const others = installed.filter(({ id }) => id !== state.firstRules.id);
  const choices = [state.firstRules, ...others].map((rules) => ({
    label: rules.name,
    run: () => go(placeIn(rules, place.catalogue.cups)),
  }));
  shell.ask({ title: 'House rules', choices });
}

const { copy, save } = captureKeys(({ place }: State) => {
  const game = selectedGame(place);
  const name = place.catalogue.rules.id;
  return game && { name, formats: ['text'], write: () => `${writeGame(game)}\n` };
});

/** These work in the list and in a replay alike. */
const TOOLS: KeyTable<State, Action> = [
  {
    keys: ['o'],
    does: 'odds',
    about: 'See the odds, and set the accuracies',
    listed: true,
    run: (context) => context.shell.push(oddsScreen, setTable(context)),
  },
  {
    keys: ['t'],
    does: 'score',
    about: 'Keep score at a real table',
    listed: true,
    run: (context) => context.shell.push(scoreScreen, setTable(context)),
  },
  {
    keys: [':', 'g'],
    label: ':',
    does: 'go to',
    about: 'Go to a game',
    listed: true,
    run: (context) => context.shell.push(promptScreen, { ...GO_TO_PROMPT, ...handOver(context) }),
  },
  { ...ACTIONS, keys: ['tab', 'enter'], label: 'tab', does: 'more' },
  {
    keys: ['/', 'f'],
    label: '/',
    does: 'filter',
    about: 'Filter by winner or opening',
    listed: true,
    run: (context) => context.shell.push(filterScreen, handOver(context)),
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
    run: ({ state, shell }) => shell.push(lengthsScreen, state.place.catalogue),
  },
  {
    keys: ['n'],
    about: 'Type a number of cups',
    listed: true,
    run: (context) => context.shell.push(promptScreen, { ...CUPS_PROMPT, ...handOver(context) }),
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
    when: ({ place }) => isFiltered(place.catalogue),
    action: 'unfilter',
  },
  { ...BACK, when: ({ place }) => !isFiltered(place.catalogue) },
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

function explain({ place }: State): string[] {
  const { description, plays } = place.catalogue.rules;
  const effects = plays.map(
    (play) => `${play.code}: ${play.says ? `${play.says}; ` : ''}${effectOf(play)}.`,
  );
  return [description, ...effects].filter(Boolean);
}

export const browserScreen: Screen<Route<'pong'>, State, Action> = {
  open: ({ game, cups = DEFAULT_CUPS }) => ({
    firstRules: game,
    place: placeIn(game, cups),
    accuracies: UNSET,
  }),
  reduce,
  keys: ({ played }) => (played === undefined ? BROWSER_KEYS : REPLAY_KEYS),
  heading: ({ place: { catalogue }, played }) => ({
    title: titleOf(catalogue, ' · '),
    status: played === undefined && <CountsCaption />,
  }),
  explain,
  View,
};

function View({ state: { place, accuracies, played } }: ViewProps<State, Action>) {
  const game = selectedGame(place);
  if (played === undefined || !game) return <GameList place={place} />;
  return <Replay catalogue={place.catalogue} game={game} accuracies={accuracies} played={played} />;
}
