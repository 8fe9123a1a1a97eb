import { shortName } from '#domain/about.js';
import { lengthInWords } from '#domain/gestures/talker.js';
import type { Game } from '#domain/keeper/game.js';
import type { BrokenFile, GameKeeper } from '#domain/keeper/keeper.js';
import { printable } from '#domain/words.js';
import { localTime } from '#report/time.js';
import type { ShellApi } from '#ui/screen.js';
import { opponentIn, resumeMatch, scoresInWords } from '#features/play/components/index.js';
import { LADDER, type SavedMatch } from '#features/play/model/index.js';
import type { Unsaved } from '#features/workshop/index.js';

export interface MenuItem {
  /** Finds the entry again when the menu is come back to. */
  readonly id: string;
  readonly label: string;
  readonly title: string;
  /** What the preview shows: a game, or paragraphs. */
  readonly preview: Game | readonly string[];
  /** The Thinkers to picture beneath the paragraphs. */
  readonly faces?: readonly string[];
  readonly choose: (shell: ShellApi) => void | Promise<void>;
}

const FIXED: readonly MenuItem[] = [
  {
    id: 'challenge',
    label: 'Challenge',
    title: 'Challenge',
    preview: [
      'A ladder of opponents, each with one habit. Find it, and you can beat them.',
      'At the top waits one who looks for yours.',
    ],
    faces: LADDER.map(({ thinker }) => thinker),
    choose: (shell) => shell.open({ screen: 'challenge' }),
  },
  {
    id: 'workshop',
    label: 'Workshop',
    title: 'Workshop',
    preview: [
      'Invent a game, or change one. The best play follows every key.',
      'Take advice on its balance, try it at once, and put it in this menu.',
    ],
    choose: (shell) => shell.open({ screen: 'workshop' }),
  },
  {
    id: 'tournament',
    label: 'Tournament',
    title: 'Tournament',
    preview: [
      'Whose bot is best? Let the Thinkers play each other, and programs of your own.',
      'A bot takes three lines in any language, and those written for Kaggle, freeCodeCamp and rpscontest run as they are.',
    ],
    choose: (shell) => shell.open({ screen: 'tournament' }),
  },
  {
    id: 'history',
    label: 'History',
    title: 'History',
    preview: [
      'Every throw is saved as it is made.',
      'Open an old summary, resume a match, see your lifetime results, or copy the latest table of each game.',
    ],
    choose: (shell) => shell.open({ screen: 'history' }),
  },
  {
    id: 'feedback',
    label: 'Feedback',
    title: 'Feedback',
    preview: [
      'Six optional questions on how it went.',
      'The answers stay on this machine. Whoever runs the study can add a decision to each, and print them all with "throwdown feedback".',
    ],
    choose: (shell) => shell.open({ screen: 'feedback' }),
  },
  {
    id: 'quit',
    label: 'Quit',
    title: 'Quit',
    preview: [
      'Your last summary stays in the terminal.',
      'An unfinished match, or unsaved work in the workshop, is offered again at the next start.',
    ],
    choose: (shell) => shell.quit(),
  },
];

const BACK: MenuItem = {
  id: 'back',
  label: 'Back',
  title: 'Back',
  preview: ['To the main menu.'],
  choose: (shell) => shell.back(),
};

function gameEntry(game: Game): MenuItem {
  return {
    id: `game ${game.id}`,
    label: shortName(game),
    title: game.name,
    preview: game,
    choose: (shell) =>
      shell.open(game.kind === 'pong' ? { screen: 'pong', game } : { screen: 'welcome', game }),
  };
}

function groupEntry(group: string, games: readonly Game[]): MenuItem {
  return {
    id: `group ${group}`,
    label: `${group}…`,
    title: group,
    preview: [games.map(shortName).join(', ')],
    choose: (shell) => shell.open({ screen: 'menu', group }),
  };
}

function brokenEntry({ file, reason }: BrokenFile): MenuItem {
  return {
    id: `broken ${file}`,
    label: `✗ ${printable(file.replace(/.*[\\/]/, ''))}`,
    title: 'This rule file cannot be used',
    preview: [reason, printable(file), '"throwdown rules check" lists every problem in a file.'],
    choose: (shell) => shell.notify(reason),
  };
}

export function resumeEntry(match: SavedMatch): MenuItem {
  const { id, setup, started } = match;
  return {
    id: 'resume',
    label: 'Resume match',
    title: 'An unfinished match',
    preview: [
      `${setup.game.name} · ${opponentIn(setup)}`,
      `${lengthInWords(setup.length, setup.game)}, begun ${localTime(started)}.`,
      `So far: ${scoresInWords(match)}.`,
    ],
    faces: [setup.computerId],
    choose: (shell) => resumeMatch(shell, id),
  };
}

export function unsavedEntry({ id, design: { game }, changed }: Unsaved): MenuItem {
  return {
    id: 'unsaved',
    label: `Unsaved: ${shortName(game)}`,
    title: 'Unsaved work in the workshop',
    preview: [`${game.name}, last changed ${localTime(changed)}.`, 'Go on where you stopped.'],
    choose: (shell) => shell.open({ screen: 'editor', unsaved: id }),
  };
}

/** Gesture games, then Pong, then the rest. A group stands where its first game would. */
export function entriesOf(keeper: GameKeeper, group: string | undefined): MenuItem[] {
  const games = keeper
    .list()
    .toSorted((a, b) => Number(a.kind === 'pong') - Number(b.kind === 'pong'));
  const inGroup = (name: string) => games.filter((game) => game.menu.group === name);
  if (group !== undefined) return [...inGroup(group).map(gameEntry), BACK];

  const gamesAndGroups = games.flatMap((game) => {
    if (game.menu.group === undefined) return gameEntry(game);
    const members = inGroup(game.menu.group);
    return members[0] === game ? groupEntry(game.menu.group, members) : [];
  });
  return [...gamesAndGroups, ...keeper.broken().map(brokenEntry), ...FIXED];
}
