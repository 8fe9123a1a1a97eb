// The way into the workshop: unsaved work, a new game, a file, or any game there is.
import { shortName } from '#domain/about.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { cannotOpen, type Unreadable } from '#domain/stored.js';
import { counted } from '#domain/words.js';
import { localTime } from '#report/time.js';
import { Diagram } from '#ui/components/illustration.js';
import { FILL, Panel, Row } from '#ui/components/layout.js';
import { List } from '#ui/components/list.js';
import { Paragraphs } from '#ui/components/text.js';
import { BACK, CHOOSE, cycleIndex, HELP, MOVE, QUIT } from '#ui/keys.js';
import type { Route, Services } from '#ui/routes.js';
import type { KeyTable, Pressed, Screen, ShellApi, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { withChanges } from '../model/design.js';
import { designOf } from '../model/gestures.js';
import type { Unsaved } from '../store.js';
import { filePickerScreen } from './file-picker.js';
import { newGameScreen } from './new-game.js';
import { WIDE } from './view.js';

interface StartItem {
  readonly label: string;
  readonly title: string;
  readonly texts: readonly string[];
  readonly game?: GestureGame;
  readonly choose: (shell: ShellApi) => void | Promise<void>;
}

interface State {
  readonly entries: readonly StartItem[];
  readonly selected: number;
}
type Action = Pressed<'move'>;

/** A picture of what the workshop makes. */
function example(): GestureGame {
  const wins = [0, 1, 2].map((winner) => ({ winner, loser: (winner + 1) % 3, points: 1 }));
  return withChanges(designOf('bear, ninja, hunter'), wins).game;
}

const waysToStart = (): StartItem[] => [
  {
    label: 'New game…',
    title: 'Start from nothing',
    texts: [
      'Name your gestures, and then say who beats whom.',
      'The best play changes with every key, so you see at once which gestures are worth throwing. If some are not, the workshop suggests the smallest change that fixes it.',
    ],
    game: example(),
    choose: (shell) => shell.push(newGameScreen, undefined),
  },
  {
    label: 'Open a file…',
    title: 'Start from a file',
    texts: [
      'JSON, a spreadsheet saved as CSV, a table in a README, or plain sentences such as "bear beats ninja".',
      'The file itself is never changed.',
    ],
    choose: async (shell) =>
      shell.push(filePickerScreen, await shell.services.workshop.ruleFiles()),
  },
];

const unsavedEntry = ({ id, design: { game }, changed }: Unsaved): StartItem => ({
  label: `Unsaved: ${shortName(game)}`,
  title: game.name,
  texts: [`Go on where you stopped, at ${localTime(changed)}.`],
  game,
  choose: (shell) => shell.open({ screen: 'editor', unsaved: id }),
});

const unreadableEntry = (unreadable: Unreadable): StartItem => ({
  label: '✗ Unsaved work',
  title: 'This file cannot be opened',
  texts: [cannotOpen(unreadable)],
  choose: (shell) => shell.notify(cannotOpen(unreadable)),
});

function gameEntry(game: GestureGame, isBuiltIn: boolean): StartItem {
  const size = counted(game.gestures.length, 'gesture');
  return {
    label: `${isBuiltIn ? 'Copy' : 'Edit'} ${shortName(game)}`,
    title: game.name,
    texts: [
      isBuiltIn
        ? `Start from its ${size}, and save the result as a game of your own.`
        : `Your own game of ${size}.`,
    ],
    game,
    choose: (shell) => shell.open({ screen: 'editor', design: { game, marks: [] } }),
  };
}

function entriesOf({ keeper, workshop }: Services): StartItem[] {
  const games = keeper.list().filter((game) => game.kind === 'gestures');
  const entriesFor = (isBuiltIn: boolean) =>
    games
      .filter(({ id }) => keeper.isBuiltIn(id) === isBuiltIn)
      .map((game) => gameEntry(game, isBuiltIn));
  return [
    ...workshop.waiting().map(unsavedEntry),
    ...waysToStart(),
    ...entriesFor(false),
    ...entriesFor(true),
    ...workshop.unreadable().map(unreadableEntry),
  ];
}

const START_KEYS: KeyTable<State, Action> = [
  { ...MOVE, action: 'move' },
  { ...CHOOSE, run: ({ state, shell }) => state.entries[state.selected].choose(shell) },
  HELP,
  BACK,
  QUIT,
];

export const workshopScreen: Screen<Route<'workshop'>, State, Action> = {
  open: (_, services) => ({ entries: entriesOf(services), selected: 0 }),
  refresh(state, services) {
    const entries = entriesOf(services);
    const selected = entries.findIndex(
      ({ label }) => label === state.entries[state.selected].label,
    );
    return { entries, selected: Math.max(0, selected) };
  },
  reduce: (state, { key, page }) => ({
    ...state,
    selected: cycleIndex(state.selected, key, state.entries.length, page),
  }),
  keys: () => START_KEYS,
  heading: () => ({ title: 'Workshop' }),
  View,
};

function View({ state: { entries, selected } }: ViewProps<State, Action>) {
  const isWide = useShell().size.width >= WIDE;
  const { title, texts, game } = entries[selected];
  return (
    <Row {...FILL}>
      <Panel title="Start from" width={isWide ? 34 : '100%'}>
        <List count={entries.length} selected={selected}>
          {(at) => entries[at].label}
        </List>
      </Panel>
      {isWide && (
        <Panel title={title} {...FILL}>
          <Paragraphs texts={texts} />
          {game && <Diagram game={game} />}
        </Panel>
      )}
    </Row>
  );
}
