import type { Game } from '#domain/keeper/game.js';
import {
  adviceAsJson,
  analysisAsJson,
  type BalanceAdvice,
  type SolvedGame,
} from '#features/analysis/report/index.js';
import { checkGame } from './arguments.js';

export type { BalanceAdvice, SolvedGame };

/** A gesture game's exact equilibrium, and what follows from it. The result is a fresh copy. */
export function solve(game: Game): SolvedGame {
  checkGame(game, 'can be solved');
  return analysisAsJson(game);
}

/** The smallest changes that make a gesture game balanced, or fair. The result is a fresh copy. */
export function balance(game: Game): BalanceAdvice {
  checkGame(game, 'can be balanced');
  return adviceAsJson(game);
}
