// The way into the workshop: unsaved work, a new game, a file, or any game there is.
import { shortName } from '#domain/about.js';
import { ignoringErrors } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { cannotOpen } from '#domain/stored.js';
import { counted } from '#domain/words.js';
import { Diagram } from '#ui/components/illustration.js';
import { apart, brokenItem, menuScreenOf, type MenuItem } from '#ui/parts/menu.js';
import type { Route, Services } from '#ui/routes.js';
import type { ShellApi } from '#ui/screen.js';
import { unsavedItem } from '../components/unsaved.js';
import { withChanges } from '../model/design.js';
import { designOf } from '../model/gestures.js';
import { routeToFileIn } from './question.js';

type Item = MenuItem<never>;

/** A picture of what the workshop makes. */
function example(): GestureGame {
  const wins = [0, 1, 2].map((winner) => ({ winner, loser: (winner + 1) % 3, points: 1 }));
  return withChanges(designOf('bear, ninja, hunter'), wins).game;
}

function askForGestures(shell: ShellApi): void {
  shell.open({
    screen: 'form',
    title: 'New game',
    blanks: [
      {
        question: 'Name the gestures, with commas between.',
        example: 'such as bear, ninja, hunter',
      },
    ],
    does: 'begin',
    preview([names]) {
      // The names so far may not make a game yet.
      const game = ignoringErrors(() => designOf(names).game);
      return game && <Diagram game={game} />;
    },
    // The names are stored at once, so the editor opens them as unsaved work.
    save([names]) {
      const design = designOf(names);
      const autosave = shell.services.workshop.start();
      autosave.keep({ design });
      shell.open({ screen: 'editor', unsaved: autosave.id });
    },
  });
}

function askForFile(shell: ShellApi): void {
  const routeFor = (path: string) => routeToFileIn(shell, path);
  shell.open({ screen: 'filePicker', title: 'Open a file', routeFor });
}

const waysToStart = (): Item[] => [
  {
    label: 'New game…',
    title: 'Start from nothing',
    isApart: true,
    texts: [
      'Name your gestures, and then say who beats whom.',
      'The best play changes with every key. If some gestures are not worth throwing, the workshop suggests the smallest change that fixes it.',
    ],
    preview: <Diagram game={example()} />,
    choose: ({ shell }) => askForGestures(shell),
  },
  {
    label: 'Open a file…',
    title: 'Start from a file',
    texts: [
      'JSON, a spreadsheet saved as CSV, a table in a README, or plain sentences such as "bear beats ninja".',
      'The file itself is never changed.',
    ],
    choose: ({ shell }) => askForFile(shell),
  },
];

function gameItem(game: GestureGame, isBuiltIn: boolean): Item {
  const size = counted(game.gestures.length, 'gesture');
  return {
    label: `${isBuiltIn ? 'Copy' : 'Edit'} ${shortName(game)}`,
    title: game.name,
    texts: [
      isBuiltIn
        ? `Start from its ${size}, and save the result as a game of your own.`
        : `Your own game of ${size}.`,
    ],
    preview: <Diagram game={game} />,
    choose: ({ shell }) => shell.open({ screen: 'editor', design: { game, marks: [] } }),
  };
}

function itemsOf(_: unknown, { keeper, workshop }: Services): Item[] {
  const games = keeper.list().filter((game) => game.kind === 'gestures');
  const itemsFor = (isBuiltIn: boolean) =>
    apart(
      games
        .filter(({ id }) => keeper.isBuiltIn(id) === isBuiltIn)
        .map((game) => gameItem(game, isBuiltIn)),
    );
  return [
    ...workshop.waiting().map(unsavedItem),
    ...waysToStart(),
    ...itemsFor(false),
    ...itemsFor(true),
    ...workshop
      .unreadable()
      .map((file) => brokenItem('Unsaved work', 'This file cannot be opened', cannotOpen(file))),
  ];
}

export const workshopScreen = menuScreenOf<Route<'workshop'>>({
  itemsOf,
  heading: 'Workshop',
  title: () => 'Start from',
});
