import { DEFAULT_CUPS } from '#domain/limits.js';
import type { PongGame } from '#domain/pong/game.js';
import { writeGame } from '#domain/pong/notation.js';
import { cupsThatFit } from '#domain/pong/reading.js';
import { seededRandom } from '#domain/random.js';
import { counted } from '#domain/words.js';
import { SAVE } from '#ui/capture.js';
import { BACK, distanceOf, HELP, MOVE, QUIT, withSubject } from '#ui/keys.js';
import { pageKey, Tabs } from '#ui/parts/pages.js';
import type { Route } from '#ui/routes.js';
import type { KeyContext, KeyTable, Screen } from '#ui/screen.js';
import { Scorekeeper } from '../model/scorekeeper.js';
import { titleOf } from '../report/title.js';
import type { Filtering } from './filter.js';
import { GameList } from './game-list.js';
import { lengthKey, LengthsPage, type LengthChart } from './lengths.js';
import { saveList } from './save-list.js';
import {
  atIndex,
  isFiltered,
  scrolled,
  selectedGame,
  selectFirst,
  withCups,
  withFilters,
  withTypedGame,
  type Selection,
} from './selection.js';
import { copyGameKey, cupsKey, oddsKey, pongGames, RANDOM, rulesInWords } from './settings.js';

const PAGES = ['Games', 'By length'] as const;

interface State {
  readonly selection: Selection;
  /** The rules that it opened with, which may come from a file that is not installed. */
  readonly firstRules: PongGame;
  readonly page: (typeof PAGES)[number];
  /** That of the list that was last counted. */
  readonly chart?: LengthChart;
}
type Action =
  | { readonly type: 'went'; readonly selection: Selection }
  | { readonly type: 'counted'; readonly chart: LengthChart };
type Context = KeyContext<State, Action>;

const chartIn = ({ chart, selection }: State) =>
  chart?.catalogue === selection.catalogue ? chart : undefined;

const go = ({ dispatch }: Context, selection: Selection) => dispatch({ type: 'went', selection });

function pickAtRandom(context: Context): void {
  const { selection } = context.state;
  const random = seededRandom(context.shell.services.freshSeed());
  go(context, atIndex(selection, random.bigBelow(selection.catalogue.size)));
}

const filtering = (row: Filtering['row']) => (context: Context) =>
  context.shell.open({
    screen: 'filter',
    selection: context.state.selection,
    row,
    go: (to) => go(context, to),
  });

function askForGame(context: Context): void {
  const { shell } = context;
  const { selection } = context.state;
  const { rules, cups } = selection.catalogue;
  function goTo([typed]: string[]): void {
    const text = typed.trim();
    const fitting = text.includes(':') ? cupsThatFit(rules, text) : [];
    const other = fitting.includes(cups) ? undefined : fitting.at(-1);
    if (other === undefined) return go(context, text ? withTypedGame(selection, text) : selection);
    shell.ask({
      title: `That is a game of ${counted(other, 'cup')}`,
      choices: [
        {
          label: `Go to it, with ${counted(other, 'cup')}`,
          run: () => go(context, withTypedGame(selectFirst(rules, other), text)),
        },
        { label: `Stay with ${counted(cups, 'cup')}` },
      ],
    });
  }
  const blanks = [{ question: 'Which game?', example: 'a number, 50%, or a pasted game' }];
  shell.open({ screen: 'form', title: 'Go to', blanks, does: 'go', save: goTo });
}

function chooseHouseRules(context: Context): void {
  const { state, shell } = context;
  const others = pongGames(shell.services.keeper).filter(({ id }) => id !== state.firstRules.id);
  const choices = [state.firstRules, ...others].map((rules) => ({
    label: rules.name,
    run: () => go(context, selectFirst(rules, state.selection.catalogue.cups)),
  }));
  shell.ask({ title: 'House rules', choices });
}

function listKeys(state: State): KeyTable<State, Action> {
  const { selection } = state;
  const { catalogue } = selection;
  const game = selectedGame(selection);
  return [
    {
      ...MOVE,
      update: (_, key, page) => ({
        ...state,
        selection: scrolled(selection, distanceOf(key, page)),
      }),
    },
    withSubject(
      game,
      { keys: [], does: 'replay', about: 'Step through this game', button: 'Replay' },
      (it, shell) => shell.open({ screen: 'replay', catalogue, ...it }),
    ),
    {
      keys: [],
      does: 'set cups',
      about: 'Set the number of cups',
      button: 'Cups',
      run: filtering('cups'),
    },
    {
      keys: ['/'],
      does: 'filter',
      about: 'Filter by winner or opening',
      button: 'Filter',
      run: filtering('winner'),
    },
    {
      keys: ['g', ':'],
      label: 'g',
      does: 'go to',
      about: 'Go to a game',
      button: 'Go to',
      run: askForGame,
    },
    {
      ...SAVE,
      about: 'Save the list to a file',
      when: game !== undefined,
      run: ({ shell }) => saveList(shell, catalogue),
    },
    { ...copyGameKey(catalogue.rules, game && writeGame(game)), button: undefined, listed: true },
    {
      ...RANDOM,
      about: 'Pick a game at random',
      listed: true,
      when: game !== undefined,
      run: pickAtRandom,
    },
  ];
}

function keys(state: State): KeyTable<State, Action> {
  const { selection, page } = state;
  const { rules, cups } = selection.catalogue;
  const showAll = {
    ...BACK,
    about: 'Show all games again',
    update: () => ({ ...state, selection: withFilters(selection, {}) }),
  };
  return [
    cupsKey(cups, (to) => ({ ...state, selection: withCups(selection, to) })),
    ...(page === 'Games' ? listKeys(state) : [lengthKey<State>(chartIn(state))]),
    pageKey(PAGES, state),
    { ...oddsKey(new Scorekeeper(rules, cups)), listed: true },
    {
      keys: ['h'],
      does: 'house rules',
      about: 'Choose the house rules',
      listed: true,
      run: chooseHouseRules,
    },
    QUIT,
    HELP,
    isFiltered(selection.catalogue) ? showAll : BACK,
  ];
}

export const browserScreen: Screen<Route<'pong'>, State, Action> = {
  open: ({ game, cups = DEFAULT_CUPS }) => ({
    firstRules: game,
    selection: selectFirst(game, cups),
    page: PAGES[0],
  }),
  reduce: (state, action) =>
    action.type === 'went'
      ? { ...state, selection: action.selection }
      : { ...state, chart: action.chart },
  keys,
  heading: ({ selection: { catalogue }, page }) => ({
    title: titleOf(catalogue, ' · '),
    status: <Tabs names={PAGES} current={page} />,
  }),
  explain: ({ selection }) => rulesInWords(selection.catalogue.rules),
  View: ({ state, dispatch }) =>
    state.page === 'Games' ? (
      <GameList selection={state.selection} />
    ) : (
      <LengthsPage
        catalogue={state.selection.catalogue}
        chart={chartIn(state)}
        onCounted={(chart) => dispatch({ type: 'counted', chart })}
      />
    ),
};
