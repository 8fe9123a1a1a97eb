// Optimistic locking: a save replaces a game without asking only if it is still as it was opened.
import { createHash } from 'node:crypto';
import type { Game } from '#domain/keeper/game.js';
import type { GameKeeper } from '#domain/keeper/keeper.js';
import { toRuleFile } from '#domain/keeper/rule-file.js';
import type { Origin } from './model/design-file.js';

const hashOf = (game: Game) =>
  createHash('sha256')
    .update(JSON.stringify(toRuleFile(game)))
    .digest('hex');

/** The user's game with this id, as the keeper has it. */
export function originOf(id: string, keeper: GameKeeper): Origin | undefined {
  return keeper.fileOf(id) === undefined ? undefined : { id, hash: hashOf(keeper.get(id)) };
}

/** Nothing for a game that only shares its id with one of the user's. */
export function originIfOwn(game: Game, keeper: GameKeeper): Origin | undefined {
  const origin = originOf(game.id, keeper);
  return origin?.hash === hashOf(game) ? origin : undefined;
}
