import { CURSOR, textOf, TYPE } from '#ui/components/field.js';
import { ACTIONS, ARROWS, HELP, JUMPS, QUIT } from '#ui/keys.js';
import type { Route, Services } from '#ui/routes.js';
import type { KeyTable, Screen } from '#ui/screen.js';
import type { Work } from '../model/design-file.js';
import { pointsOf } from '../model/design.js';
import { ownCopy } from '../model/naming.js';
import { undoable } from '../model/undo.js';
import { originIfOwn } from '../origin.js';
import * as edits from './edits.js';
import { close, play, resolvedGame, resumeEarlier, save } from './saving.js';
import { isOnPair, reduce, type Action, type State } from './state.js';
import { headingOf, View } from './view.js';

const isOnWin = ({ versions, pointed }: State) => pointsOf(versions.present.game, pointed) > 0;

export const EDITOR_KEYS: KeyTable<State, Action> = [
  { keys: ['c'], about: 'Close this game', listed: true, run: close },
  {
    keys: ['o'],
    about: 'Open your unsaved work on this game instead',
    listed: true,
    when: ({ earlier }) => earlier !== undefined,
    run: resumeEarlier,
  },
  {
    keys: [...ARROWS, ...JUMPS],
    label: '↑↓←→',
    about: 'Move the pointer; so do Page Up, Page Down, Home and End',
    action: 'move',
  },
  {
    keys: ['enter', ' '],
    label: 'enter',
    does: 'change',
    about: 'Change the outcome: the row wins, loses or ties',
    when: isOnPair,
    run: edits.cycleOutcome,
  },
  {
    keys: ['enter'],
    does: 'details',
    about: 'Where a gesture meets itself: its name, plural, emoji and key',
    when: (state) => !isOnPair(state),
    run: edits.askDetails,
  },
  {
    keys: ['w', 'l', 't'],
    about: 'Let the row win, lose or tie',
    when: isOnPair,
    run: (context) =>
      edits.setOutcome(
        context,
        ([1, -1, 0] as const)['wlt'.indexOf(context.key.text.toLowerCase())],
      ),
  },
  {
    keys: ['m'],
    does: 'next ?',
    about: 'Go to the next pair marked "?"',
    when: ({ versions }) => versions.present.marks.length > 0,
    action: 'next mark',
  },
  {
    keys: ['+', '=', '-'],
    label: '+ -',
    about: 'Raise or lower the points for this win',
    when: isOnPair,
    run: edits.stepPoints,
  },
  {
    keys: Array.from('123456789'),
    label: '1-9',
    about: 'Type the points for this win',
    listed: true,
    when: isOnWin,
    run: edits.askPoints,
  },
  {
    keys: ['v'],
    about: 'Type the verb for this pair',
    listed: true,
    when: isOnPair,
    run: edits.askVerb,
  },
  { keys: ['a'], about: 'Add gestures', listed: true, run: edits.askNewGestures },
  { keys: ['r'], about: "Rename the row's gesture", listed: true, run: edits.askNewName },
  {
    keys: ['x', 'delete'],
    label: 'x',
    about: "Remove the row's gesture",
    listed: true,
    run: edits.removeGesture,
  },
  {
    keys: ['b'],
    does: 'balance',
    about: 'Get advice on balance and points',
    listed: true,
    run(context) {
      resolvedGame(context);
      edits.showAdvice(context);
    },
  },
  { keys: ['p'], does: 'play', about: 'Play it now', listed: true, run: play },
  {
    keys: ['s', 'ctrl+s'],
    label: 's',
    does: 'save',
    about: 'Save it, and put it in the menu',
    listed: true,
    run: (context) => save(context),
  },
  {
    keys: ['u'],
    does: 'undo',
    about: 'Undo',
    listed: true,
    when: ({ versions }) => versions.past.length > 0,
    run: edits.undo,
  },
  {
    keys: ['y'],
    does: 'redo',
    about: 'Redo',
    listed: true,
    when: ({ versions }) => versions.future.length > 0,
    run: edits.redo,
  },
  {
    keys: ['d', 'tab'],
    label: 'd',
    does: 'diagram',
    about: 'Switch between the table and the diagram',
    listed: true,
    action: 'page',
  },
  { keys: ['n'], about: 'Name and describe the game', listed: true, run: edits.askAbout },
  { keys: ['f'], about: 'Reverse every win', listed: true, run: edits.reverse },
  HELP,
  { ...ACTIONS, keys: ['escape'], does: 'menu' },
  { ...QUIT, about: 'Quit; unsaved work is kept, or else printed' },
];

const PROMPT_KEYS: KeyTable<State, Action> = [
  { ...TYPE, action: 'type' },
  { ...CURSOR, action: 'type' },
  {
    keys: ['enter'],
    does: 'done',
    about: 'Accept what was typed',
    run: (context) => context.state.prompt?.accept(textOf(context.state.prompt.field), context),
  },
  { keys: ['ctrl+u'], does: 'clear', about: 'Clear', action: 'type' },
  { keys: ['escape'], does: 'cancel', about: 'Leave it as it was', action: 'cancel' },
];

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
  keys: ({ prompt }) => (prompt ? PROMPT_KEYS : EDITOR_KEYS),
  heading: headingOf,
  explain: () => [
    'Each cell says what the gesture of its row does against that of its column. Changing one changes its mirror too.',
    'A game is balanced when every gesture is worth throwing, and fair when each wins as many points as it loses.',
  ],
  View,
};
