import { adviceFor } from '#features/analysis/model/advice.js';
import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { analysisOf } from '#domain/gestures/solver/analysis.js';
import type { Game } from '#domain/keeper/game.js';
import { quoted } from '#domain/words.js';

/** What `throwdown solve --format json` prints. Lists run in the order of `gestures`. */
export interface SolvedGame {
  /** The game's id. */
  game: string;
  gestures: string[];
  /** +1 where the row beats the column, -1 where it loses, 0 for a tie. */
  matrix: number[][];
  /** The points that the row wins, or loses if negative. The same as `matrix` in a plain game. */
  payoffs: number[][];
  /** Best play, exact and in lowest terms: "1/9", "0", "1". */
  probabilities: string[];
  /** The smallest whole numbers in the same proportions. */
  weights: string[];
  /** If false there are many equilibria, and this one uses every gesture that any of them uses. */
  unique: boolean;
  /** Every row of `payoffs` sums to 0. */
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
  assertGestureGame(game, 'solve');
  const { probabilities, weights, unique, fair, balanced, neverThrow, cycles } = analysisOf(game);
  return {
    game: game.id,
    gestures: [...game.gestures],
    matrix: game.matrix.map((row) => [...row]),
    payoffs: payoffsOf(game).map((row) => [...row]),
    probabilities: [...probabilities],
    weights: weights.map(String),
    unique,
    fair,
    balanced,
    neverThrow: neverThrow.map((gesture) => game.gestures[gesture]),
    cycles,
  };
}

/** What `throwdown balance --format json` prints. */
export interface BalanceAdvice {
  /** The game's id. */
  game: string;
  balanced: boolean;
  fair: boolean;
  /** Whether it is proved that fewer changed outcomes cannot balance the game. */
  fewest: boolean;
  /** Up to five ways to make every gesture worth throwing, best first. Empty if they all are. */
  outcomes: {
    /** The outcome is the gesture's, as in `matrix`. A win that it makes is worth 1 point. */
    changes: { gesture: string; against: string; outcome: number }[];
    /** Best play after the changes, and whether it is the only equilibrium. */
    probabilities: string[];
    unique: boolean;
  }[];
  /** The wins to raise, and to what, for a fair game. Empty if it is fair, null if no rise will do. */
  points: { winner: string; loser: string; points: number }[] | null;
}

/** The smallest changes that make a gesture game balanced, or fair. The result is the caller's. */
export function balance(game: Game): BalanceAdvice {
  assertGestureGame(game, 'balance');
  const names = game.gestures;
  const { balanced, fair, fewest, outcomes, points: rises } = adviceFor(game);
  return {
    game: game.id,
    balanced,
    fair,
    fewest,
    outcomes: outcomes.map(({ changes, analysis }) => ({
      changes: changes.map(({ gesture, against, outcome }) => ({
        gesture: names[gesture],
        against: names[against],
        outcome,
      })),
      probabilities: [...analysis.probabilities],
      unique: analysis.unique,
    })),
    points:
      rises?.map(({ winner, loser, points }) => ({
        winner: names[winner],
        loser: names[loser],
        points,
      })) ?? null,
  };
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
