import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { analysisOf } from '#domain/gestures/solver/analysis.js';
import { adviceFor } from '../model/advice.js';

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
  /** Each gesture's mean points a throw against this best play, exact: "0", "-1/2". */
  earnings: string[];
  /** How many three-gesture cycles the game holds. */
  cycles: number;
}

export function analysisAsJson(game: GestureGame): SolvedGame {
  const analysis = analysisOf(game);
  const { probabilities, weights, unique, fair, balanced, neverThrow, cycles } = analysis;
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
    earnings: [...analysis.earnings],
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

export function adviceAsJson(game: GestureGame): BalanceAdvice {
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
