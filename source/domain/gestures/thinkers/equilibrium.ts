import type { Random } from '#domain/random.js';
import type { GestureGame } from '../game.js';
import { equilibriumOf } from '../solver/equilibrium.js';
import type { Thinker } from './thinker.js';

/** Samples the equilibrium by its integer weights, so nothing is rounded. */
export function equilibriumThinker(game: GestureGame, random: Random): Thinker {
  const { weights, total } = equilibriumOf(game);
  return {
    choose() {
      let ticket = random.bigBelow(total);
      return weights.findIndex((weight) => (ticket -= weight) < 0n);
    },
    observe: () => undefined,
  };
}
