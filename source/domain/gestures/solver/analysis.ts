import type { GestureGame } from '../game.js';
import { countingCycles } from './cycles.js';
import { solving, type Equilibrium } from './equilibrium.js';
import { fractionText } from './fractions.js';
import { netWins } from './matrix.js';
import { finish, remembered, type Steps } from './steps.js';

/** Best play, and what it says about a game. Gestures are indices. */
export interface Analysis extends Equilibrium {
  /** Exact and in lowest terms: "1/9", "0", "1". */
  readonly probabilities: readonly string[];
  /** The same from 0 to 1, rounded, for drawing. */
  readonly shares: readonly number[];
  /** Every gesture beats as many as it loses to. */
  readonly fair: boolean;
  /** Every gesture is worth throwing. */
  readonly balanced: boolean;
  /** The gestures that no equilibrium throws. They are the ones that lose to this one. */
  readonly neverThrow: readonly number[];
  /** The best replies to uniform play, and their exact net wins a throw: "0" in a fair game. */
  readonly againstUniform: { readonly replies: readonly number[]; readonly gain: string };
  /** How many three-gesture cycles there are. `cyclesIn` lists them. */
  readonly cycles: number;
}

export const analysing = remembered(function* (game: GestureGame): Steps<Analysis> {
  const equilibrium = yield* solving(game);
  const { weights, total } = equilibrium;
  const probabilities: string[] = [];
  for (const weight of weights) {
    if (probabilities.push(fractionText(weight, total)) % 32 === 0) yield;
  }
  const gestures = [...weights.keys()];
  const neverThrow = gestures.filter((gesture) => weights[gesture] === 0n);
  const nets = netWins(game.matrix);
  const best = Math.max(...nets);
  return {
    ...equilibrium,
    probabilities,
    shares: weights.map((weight) => Number((weight << 1000n) / total) / 2 ** 1000),
    fair: best === 0,
    balanced: neverThrow.length === 0,
    neverThrow,
    againstUniform: {
      replies: gestures.filter((gesture) => nets[gesture] === best),
      gain: fractionText(BigInt(best), BigInt(gestures.length)),
    },
    cycles: yield* countingCycles(game.matrix),
  };
});

export function analysisOf(game: GestureGame): Analysis {
  return finish(analysing(game));
}
