import type { GestureGame } from './game.js';
import { equilibriumOf } from './solver/equilibrium.js';

const PRECISION = 2n ** 64n;

/** The equilibrium in floating point. Weights can be too large for a float, so divide first. */
export function bestMixOf(game: GestureGame): number[] {
  const { weights, total } = equilibriumOf(game);
  return weights.map((weight) => Number((weight * PRECISION) / total) / Number(PRECISION));
}
