import { shortName } from '#domain/about.js';
import { lengthInWords } from '#domain/gestures/talker.js';
import type { Game } from '#domain/keeper/game.js';
import type { BrokenFile, GameKeeper } from '#domain/keeper/keeper.js';
import { printable } from '#domain/words.js';
import { localTime } from '#report/time.js';
import type { ShellApi } from '#ui/screen.js';
import { resumeMatch } from '#features/play/components/index.js';
import { LADDER, type SavedMatch } from '#features/play/model/index.js';
import { opponentIn, scoresInWords } from '#features/play/report/index.js';
import type { Unsaved } from '#features/workshop/index.js';

export interface MenuItem {
  /** Keeps the pointer on this item when the menu is reloaded. */
  readonly id: string;
  readonly label: string;
  readonly title: string;
  /** What the preview shows: a game, or paragraphs. */
  readonly preview: Game | readonly string[];
  /** The Thinkers to picture beneath the paragraphs. */
  readonly faces?: readonly string[];
  readonly choose: (shell: ShellApi) => void | Promise<void>;
}

function fixedItem(label: string, choose: MenuItem['choose'], ...preview: string[]): MenuItem {
  return { id: label, label, title: label, preview, choose };
}

const FIXED: readonly MenuItem[] = [
  {
    ...fixedItem(
      'Challenge',
      (shell) => shell.open({ screen: 'challenge' }),
      'A ladder of opponents, each with one habit. Find it, and you can beat them.',
      'At the top waits one who looks for yours.',
    ),
    faces: LADDER.map(({ thinker }) => thinker),
  },
  fixedItem(
    'Workshop',
    (shell) => shell.open({ screen: 'workshop' }),
    'Invent a game, or change one. The best play follows every key.',
    'Take advice on its balance, try it at once, and put it in this menu.',
  ),
  fixedItem(
    'Tournament',
    (shell) => shell.open({ screen: 'tournament' }),
    'Whose bot is best? Let the Thinkers play each other, and programs of your own.',
    'A bot takes three lines in any language, and those written for Kaggle, freeCodeCamp and rpscontest run as they are.',
  ),
  fixedItem(
    'History',
    (shell) => shell.open({ screen: 'history' }),
    'Every throw is saved as it is made.',
    'Open an old summary, resume a match, see your lifetime results, or copy the latest table of each game.',
  ),
  fixedItem(
    'Feedback',
    (shell) => shell.open({ screen: 'feedback' }),
    'Six optional questions on how it went.',
    'The answers stay on this machine. Whoever runs the study can add a decision to each, and print them all with "throwdown feedback".',
  ),
  fixedItem(
    'Quit',
    (shell) => shell.quit(),
    'Your last summary stays in the terminal.',
    'An unfinished match, or unsaved work in the workshop, is offered again at the next start.',
  ),
];

const BACK = fixedItem('Back', (shell) => shell.back(), 'To the main menu.');

function gameItem(game: Game): MenuItem {
  return {
    id: `game ${game.id}`,
    label: shortName(game),
    title: game.name,
    preview: game,
    choose: (shell) =>
      shell.open(game.kind === 'pong' ? { screen: 'pong', game } : { screen: 'welcome', game }),
  };
}

function groupItem(group: string, games: readonly Game[]): MenuItem {
  return {
    id: `group ${group}`,
    label: `${group}…`,
    title: group,
    preview: [games.map(shortName).join(', ')],
    choose: (shell) => shell.open({ screen: 'menu', group }),
  };
}

function brokenItem({ file, reason }: BrokenFile): MenuItem {
  return {
    id: `broken ${file}`,
    label: `✗ ${printable(file.replace(/.*[\\/]/, ''))}`,
    title: 'This rule file cannot be used',
    preview: [reason, printable(file), '"throwdown rules check" lists every problem in a file.'],
    choose: (shell) => shell.notify(reason),
  };
}

export function resumeItem(match: SavedMatch): MenuItem {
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

export function unsavedItem({ id, design: { game }, changed }: Unsaved): MenuItem {
  return {
    id: 'unsaved',
    label: `Unsaved: ${shortName(game)}`,
    title: 'Unsaved work in the workshop',
    preview: [`${game.name}, last changed ${localTime(changed)}.`, 'Go on where you stopped.'],
    choose: (shell) => shell.open({ screen: 'editor', unsaved: id }),
  };
}

/** Gesture games, then Pong, then the rest. A group stands where its first game would. */
export function itemsOf(keeper: GameKeeper, group: string | undefined): MenuItem[] {
  const games = keeper
    .list()
    .toSorted((a, b) => Number(a.kind === 'pong') - Number(b.kind === 'pong'));
  const inGroup = (name: string) => games.filter((game) => game.menu.group === name);
  if (group !== undefined) return [...inGroup(group).map(gameItem), BACK];

  const gamesAndGroups = games.flatMap((game) => {
    if (game.menu.group === undefined) return gameItem(game);
    const members = inGroup(game.menu.group);
    return members[0] === game ? groupItem(game.menu.group, members) : [];
  });
  return [...gamesAndGroups, ...keeper.broken().map(brokenItem), ...FIXED];
}
