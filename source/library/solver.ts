import type { GestureGame } from '#domain/gestures/game.js';
import type { Game } from '#domain/keeper/game.js';
import { quoted } from '#domain/words.js';
import {
  adviceAsJson,
  analysisAsJson,
  type BalanceAdvice,
  type SolvedGame,
} from '#features/analysis/report/index.js';

export type { BalanceAdvice, SolvedGame };

/** A gesture game's exact equilibrium, and what follows from it. The result is a fresh copy. */
export function solve(game: Game): SolvedGame {
  assertGestureGame(game, 'solve');
  return analysisAsJson(game);
}

/** The smallest changes that make a gesture game balanced, or fair. The result is a fresh copy. */
export function balance(game: Game): BalanceAdvice {
  assertGestureGame(game, 'balance');
  return adviceAsJson(game);
}

/** A caller in plain JavaScript may pass anything, such as a game's id. */
function assertGestureGame(
  game: Game | undefined,
  caller: 'solve' | 'balance',
): asserts game is GestureGame {
  if (game?.kind === 'gestures') return;
  throw new TypeError(
    game?.kind === 'pong'
      ? `${quoted(game.id)} is a Pong game; only a gesture game can be ${caller}d.`
      : `${caller} takes a game, as GameKeeper.builtIn().get(id) and parseRules(text) return.`,
  );
}
