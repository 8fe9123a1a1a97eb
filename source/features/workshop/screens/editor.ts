import { SAVE } from '#ui/capture.js';
import {
  ARROWS,
  BACK,
  CHOOSE,
  EDIT,
  HELP,
  JUMPS,
  MOVE,
  QUIT,
  REMOVE,
  STEP,
  UNDO,
  withSubject,
} from '#ui/keys.js';
import { pageKey } from '#ui/parts/pages.js';
import type { Route, Services } from '#ui/routes.js';
import type { KeyTable, Screen } from '#ui/screen.js';
import type { Work } from '../model/design-file.js';
import { pointsOf, withChanges } from '../model/design.js';
import { ownCopy } from '../model/naming.js';
import { undoable } from '../model/undo.js';
import { originIfOwn } from '../origin.js';
import * as edits from './edits.js';
import { savePoster, saveSheet } from './exports.js';
import { close, play, resolvedGame, save } from './saving.js';
import {
  isOnPair,
  movePointer,
  PAGES,
  pointAtNextMark,
  reduce,
  type Action,
  type Context,
  type State,
} from './state.js';
import { headingOf, View } from './view.js';

type Keys = KeyTable<State, Action>;

const OUTCOMES = [
  { keys: ['w'], does: 'win', outcome: 1 },
  { keys: ['l'], does: 'lose', outcome: -1 },
  { keys: ['t'], does: 'tie', outcome: 0 },
] as const;

function pairKeys({ versions, pointed }: State): Keys {
  const isWin = pointsOf(versions.present.game, pointed) > 0;
  return [
    {
      ...CHOOSE,
      does: 'change',
      about: 'Change the outcome: the row wins, loses or ties',
      run: edits.cycleOutcome,
    },
    ...OUTCOMES.map(({ outcome, ...key }) => ({
      ...key,
      about: `Let the row ${key.does}`,
      run: (context: Context) => edits.setOutcome(context, outcome),
    })),
    {
      ...STEP,
      does: 'points',
      about: 'Raise or lower the points for this win',
      run: edits.stepPoints,
    },
    {
      keys: Array.from('123456789'),
      label: '1-9',
      does: 'points',
      about: 'Type the points for this win',
      listed: true,
      isTyped: true,
      when: isWin,
      run: edits.askPoints,
    },
    {
      keys: ['v'],
      does: 'verb',
      about: 'Type the verb for this pair',
      listed: true,
      run: edits.askVerb,
    },
  ];
}

function keys(state: State): Keys {
  const { versions, earlier } = state;
  const details = {
    about: "Edit the row's gesture: its name, emoji and key",
    run: edits.askDetails,
  };
  return [
    { ...MOVE, keys: [...ARROWS, ...JUMPS], label: '↑↓←→', quiet: true, update: movePointer },
    ...(isOnPair(state) ? pairKeys(state) : [{ ...CHOOSE, ...details, does: 'edit' }]),
    withSubject(
      earlier,
      {
        keys: [],
        does: 'resume',
        about: 'Open your unsaved work on this game instead',
        button: 'Resume',
      },
      ({ id }, shell) => shell.replace({ screen: 'editor', unsaved: id }),
    ),
    {
      keys: ['m'],
      does: 'next ?',
      about: 'Go to the next pair marked "?"',
      button: 'Next ?',
      when: versions.present.marks.length > 0,
      update: pointAtNextMark,
    },
    {
      keys: [],
      does: 'tie all ?',
      about: 'Make a tie of every pair marked "?"',
      button: 'Tie all ?',
      when: versions.present.marks.length > 0,
      run: edits.tieMarkedPairs,
    },
    {
      keys: ['i'],
      does: 'insert',
      about: 'Add gestures',
      button: 'Add',
      quiet: true,
      run: edits.askNewGestures,
    },
    {
      keys: ['b'],
      does: 'balance',
      about: 'Get advice on balance and points',
      button: 'Balance',
      quiet: true,
      run: showAdvice,
    },
    { keys: ['p'], does: 'play', about: 'Play it now', button: 'Play', quiet: true, run: play },
    {
      ...SAVE,
      keys: ['s', 'ctrl+s'],
      label: 's',
      quiet: true,
      about: 'Save it, and put it in the menu',
      run: (context) => save(context),
    },
    {
      ...UNDO,
      about: 'Undo',
      button: 'Undo',
      quiet: true,
      when: versions.past.length > 0,
      run: (context) => edits.update(context, { type: 'undone' }),
    },
    pageKey(PAGES, state),
    {
      keys: ['y'],
      does: 'redo',
      about: 'Redo',
      listed: true,
      when: versions.future.length > 0,
      run: (context) => edits.update(context, { type: 'redone' }),
    },
    { ...EDIT, ...details, listed: true },
    { ...REMOVE, about: "Remove the row's gesture", run: edits.removeGesture },
    {
      keys: [],
      does: 'name',
      about: 'Name and describe the game',
      listed: true,
      run: edits.askAbout,
    },
    { keys: ['f'], does: 'flip', about: 'Reverse every win', listed: true, run: edits.reverse },
    {
      keys: [],
      does: 'sheet',
      about: 'Save the table as a spreadsheet (CSV)',
      listed: true,
      run: saveSheet,
    },
    {
      keys: [],
      does: 'poster',
      about: 'Save the diagram as a poster (SVG)',
      listed: true,
      run: savePoster,
    },
    { ...QUIT, about: 'Quit; unsaved work is kept, or else printed' },
    HELP,
    { ...BACK, run: close },
  ];
}

function showAdvice(context: Context): void {
  const { present } = context.state.versions;
  context.shell.open({
    screen: 'advice',
    game: resolvedGame(context),
    apply: (changes, [pointed]) => edits.edit(context, withChanges(present, changes), pointed),
  });
}

function stateOf({ design, origin, autosave }: Work & Pick<State, 'autosave'>): State {
  const pointed = design.marks.at(0)?.pair ?? [0, 1];
  return { autosave, versions: undoable(design), origin, pointed, page: 'Table', doubts: [] };
}

function open(route: Route<'editor'>, { workshop, keeper }: Services): State {
  if ('unsaved' in route) return stateOf(workshop.resume(route.unsaved));
  const game = ownCopy(route.design.game, keeper);
  const design = { ...route.design, game };
  return {
    ...stateOf({ design, origin: originIfOwn(game, keeper), autosave: workshop.start() }),
    stored: design,
    doubts: route.doubts ?? [],
    earlier: workshop.waiting().find((unsaved) => unsaved.design.game.id === game.id),
  };
}

export const editorScreen: Screen<Route<'editor'>, State, Action> = {
  open,
  reduce,
  keys,
  heading: headingOf,
  explain: () => [
    'Each cell says what the gesture of its row does against that of its column. Changing one changes its mirror too.',
    'A game is balanced when every gesture is worth throwing, and fair when each wins as many points as it loses.',
  ],
  View,
};
