// Finds games. The user's own files need the importer, so they are loaded only when they are wanted.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import type { Game } from '#domain/keeper/game.js';
import { idFromFileName } from '#domain/keeper/ids.js';
import { GameKeeper, type RuleSource } from '#domain/keeper/keeper.js';
import { readRulesText } from '#domain/keeper/read-rules.js';
import type { PongGame } from '#domain/pong/game.js';
import { folded, listed, quoted } from '#domain/words.js';
import { namesIn, userFolder } from '#platform/files.js';

const KIND_NAMES = { gestures: 'a gesture game', pong: 'a Pong game' };

/** Version 1.0 let users take these ids, so a game of theirs comes first. */
const NEWER_GAMES = ['glico', 'undercut'];

const userGames = () => import('./store.js');

/** A path within our own package, whether this runs from source, from a bundle or installed. */
export function inPackage(path: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder)
    folder = dirname(folder);
  return join(folder, path);
}

export function builtInSources(): RuleSource[] {
  const folder = inPackage('source/rules');
  return namesIn(folder)
    .filter((name) => /^[^.].*\.json$/.test(name))
    .map((name) => join(folder, name))
    .map((file) => ({
      file,
      builtIn: true,
      givesWay: NEWER_GAMES.includes(idFromFileName(file)),
      load: () => readRulesText(readFileSync(file, 'utf8'), { file }),
    }));
}

export function builtInKeeper(): GameKeeper {
  return new GameKeeper(builtInSources());
}

/** The built-in games and the user's own. */
export async function loadKeeper(): Promise<GameKeeper> {
  return existsSync(userFolder('rules')) ? (await userGames()).fullKeeper() : builtInKeeper();
}

/** A game by its id or the path of its rule file. */
export async function findGame(idOrPath: string): Promise<Game> {
  const keeper = NEWER_GAMES.includes(folded(idOrPath)) ? await loadKeeper() : builtInKeeper();
  if (keeper.isBuiltIn(idOrPath)) return keeper.get(idOrPath);
  return (await userGames()).findAnyGame(idOrPath);
}

export async function findGestureGame(idOrPath: string): Promise<GestureGame> {
  const game = await findGame(idOrPath);
  if (game.kind === 'gestures') return game;
  throw wrongKind(idOrPath, game, await loadKeeper());
}

export async function findPongGame(idOrPath: string): Promise<PongGame> {
  const game = await findGame(idOrPath);
  if (game.kind === 'pong') return game;
  throw wrongKind(idOrPath, game, await loadKeeper());
}

export function wrongKind(typed: string, found: Game, keeper: GameKeeper): InputError {
  const needed = found.kind === 'pong' ? 'gestures' : 'pong';
  const ids = keeper.list().flatMap((game) => (game.kind === needed ? [game.id] : []));
  return new InputError(
    `${quoted(typed)} is ${KIND_NAMES[found.kind]}, but this needs ${KIND_NAMES[needed]}: ` +
      `${listed([...ids, 'the path of a rule file'], 'or')}.`,
  );
}
