// Finds games. The user's own files need the importer, so they are loaded only when they are wanted.
import { existsSync } from 'node:fs';
import { InputError } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import type { Game } from '#domain/keeper/game.js';
import { GameKeeper } from '#domain/keeper/keeper.js';
import type { PongGame } from '#domain/pong/game.js';
import { folded, listed, quoted } from '#domain/words.js';
import { userFolder } from '#platform/files.js';
import { builtInKeeper, NEWER_GAMES } from './built-in.js';

const KIND_NAMES = { gestures: 'a gesture game', pong: 'a Pong game' };

const userGames = () => import('./store.js');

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
