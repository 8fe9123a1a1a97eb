import type { GestureGame } from '../domain/gestures/game.js';
import { analysisOf } from '../domain/gestures/solver/analysis.js';
import type { Game } from '../domain/keeper/game.js';
import { quoted } from '../domain/words.js';

/** What `throwdown solve --format json` prints. Lists run in the order of `gestures`. */
export interface SolvedGame {
  /** The game's id. */
  game: string;
  gestures: string[];
  /** +1 where the row beats the column, -1 where it loses, 0 for a tie. */
  matrix: number[][];
  /** Best play, exact and in lowest terms: "1/9", "0", "1". */
  probabilities: string[];
  /** The smallest whole numbers in the same proportions. */
  weights: string[];
  /** If false there are many equilibria, and this one uses every gesture that any of them uses. */
  unique: boolean;
  /** Every row of the matrix sums to 0. */
  fair: boolean;
  /** Every gesture is worth throwing. */
  balanced: boolean;
  /** The names of the gestures that no equilibrium uses. */
  neverThrow: string[];
  /** How many three-gesture cycles the game holds. */
  cycles: number;
}

/** A gesture game's exact equilibrium and what it says about the game. The result is the caller's. */
export function solve(game: Game): SolvedGame {
  assertGestureGame(game);
  const { probabilities, weights, unique, fair, balanced, neverThrow, cycles } = analysisOf(game);
  return {
    game: game.id,
    gestures: [...game.gestures],
    matrix: game.matrix.map((row) => [...row]),
    probabilities: [...probabilities],
    weights: weights.map(String),
    unique,
    fair,
    balanced,
    neverThrow: neverThrow.map((gesture) => game.gestures[gesture]),
    cycles,
  };
}

/** A caller in plain JavaScript may pass anything, such as a game's id. */
function assertGestureGame(game: Game | undefined): asserts game is GestureGame {
  if (game?.kind === 'gestures') return;
  throw new TypeError(
    game?.kind === 'pong'
      ? `${quoted(game.id)} is a Pong game; only a gesture game can be solved.`
      : 'solve takes a game, as GameKeeper.builtIn().get(id) and parseRules(text) return.',
  );
}
