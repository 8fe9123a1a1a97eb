import type { GestureGame, Outcome } from '../gestures/game.js';
import type { Game } from './game.js';
import { readRules } from './read-rules.js';
import { toRuleFile } from './rule-file.js';

/** The game with every win reversed. The verbs of wins no longer fit, and are dropped. */
export function reversed(game: GestureGame): Game {
  const { matrix, verbs, payoffs } = game;
  return readRules(
    toRuleFile({
      ...game,
      matrix: matrix.map((row) => row.map((outcome) => (0 - outcome) as Outcome)),
      verbs: verbs.map((row, a) => row.map((verb, b) => (matrix[a][b] === 0 ? verb : undefined))),
      payoffs: payoffs?.map((row) => row.map((points) => 0 - points)),
    }),
  );
}
