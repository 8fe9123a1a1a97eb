import type { Random } from '#domain/random.js';
import type { GestureGame } from '../game.js';
import type { Thinker } from './thinker.js';

export function uniformThinker(game: GestureGame, random: Random): Thinker {
  return { choose: () => random.below(game.gestures.length), observe: () => undefined };
}
