// The gesture games in the menus. The main one has the four built-in games that are in no group.
import { basename } from 'node:path';
import { shortName } from '#domain/about.js';
import type { GestureGame } from '#domain/gestures/game.js';
import type { BrokenFile, GameKeeper } from '#domain/keeper/keeper.js';
import { counted, printable } from '#domain/words.js';
import { Illustration } from '#ui/components/illustration.js';
import { Columns, Paragraph } from '#ui/components/text.js';
import { apart, brokenItem, menuScreenOf, type MenuItem } from '#ui/parts/menu.js';
import type { Route, Services } from '#ui/routes.js';
import { analyseKey } from '#features/analysis/components/index.js';

export const MORE_GAMES = 'More games';

/** More than any window shows. */
const MOST_PREVIEWED = 32;

export type Item = MenuItem<never>;

export function gameItem(game: GestureGame, keeper: GameKeeper): Item {
  const isMain = groupOf(game, keeper) === undefined;
  return {
    label: shortName(game),
    aside: isMain ? game.id.toUpperCase() : undefined,
    title: game.name,
    texts: [],
    preview: (
      <>
        {game.description && <Paragraph>{game.description}</Paragraph>}
        <Illustration game={game} />
      </>
    ),
    keys: [analyseKey(game)],
    choose: ({ shell }) => shell.open({ screen: 'welcome', game }),
  };
}

/** However many games a user has, none of them is in the main menu. */
const groupOf = ({ id, menu }: GestureGame, keeper: GameKeeper) =>
  menu.group ?? (keeper.isBuiltIn(id) ? undefined : MORE_GAMES);

const gestureGames = (keeper: GameKeeper) =>
  keeper.list().filter((game) => game.kind === 'gestures');

export const gamesIn = (group: string | undefined, keeper: GameKeeper) =>
  gestureGames(keeper).filter((game) => groupOf(game, keeper) === group);

export function groupItem(group: string, keeper: GameKeeper, ...texts: string[]): Item {
  const games = ownFirst(gamesIn(group, keeper), keeper).flat();
  const rows = games
    .slice(0, MOST_PREVIEWED)
    .map((game) => [shortName(game), counted(game.gestures.length, 'gesture')]);
  return {
    label: `${group}…`,
    texts,
    preview: <Columns align="lr" rows={rows} />,
    choose: ({ shell }) => shell.open({ screen: 'games', group }),
  };
}

const ownFirst = (games: readonly GestureGame[], keeper: GameKeeper) =>
  [false, true].map((isBuiltIn) => games.filter(({ id }) => keeper.isBuiltIn(id) === isBuiltIn));

function brokenFileItem({ file, reason }: BrokenFile): Item {
  const advice = '"throwdown rules check" lists every problem in a file.';
  return brokenItem(
    printable(basename(file)),
    'This rule file cannot be used',
    reason,
    printable(file),
    advice,
  );
}

/** "More games" also holds every other group, and the files that cannot be used. */
function itemsOf({ group }: Route<'games'>, { keeper }: Services): Item[] {
  const games = ownFirst(gamesIn(group, keeper), keeper).flatMap((part) =>
    apart(part.map((game) => gameItem(game, keeper))),
  );
  if (group !== MORE_GAMES)
    return games.length > 0 ? games : [{ label: 'No game is left here', texts: [] }];
  const groups = new Set(
    gestureGames(keeper).flatMap(({ menu }) =>
      menu.group === MORE_GAMES ? [] : (menu.group ?? []),
    ),
  );
  return [
    ...[...groups].map((name) => groupItem(name, keeper)),
    ...games,
    ...apart(keeper.broken().map(brokenFileItem)),
  ];
}

export const gamesScreen = menuScreenOf<Route<'games'>>({
  itemsOf,
  heading: 'Pick a game',
  title: ({ group }) => group,
});
