import { THINKER_IDS, THINKERS, type ThinkerId } from '#domain/gestures/thinkers/registry.js';
import type { Thinker } from '#domain/gestures/thinkers/thinker.js';
import type { Game } from '#domain/keeper/game.js';
import { LIMITS } from '#domain/limits.js';
import { seededRandom } from '#domain/random.js';
import { listed } from '#domain/words.js';
import { freshSeed } from '#platform/seed.js';
import { checkGame, checkOptions, checkWholeNumber, shown } from './arguments.js';

export type { ThinkerId };

export interface ThinkerOptions {
  /** 0 to 2^32 - 1. Taken from the system's secure source when absent. */
  readonly seed?: number;
}

/** A fresh opponent for one match. The same seed and the same calls give the same throws. */
export function createThinker(id: ThinkerId, game: Game, options: ThinkerOptions = {}): Thinker {
  if (!THINKER_IDS.includes(id)) {
    throw new RangeError(`There is no Thinker ${shown(id)}. Use ${listed(THINKER_IDS, 'or')}.`);
  }
  checkGame(game, 'can be played by a Thinker');
  checkOptions(options);
  const { seed = freshSeed() } = options;
  checkWholeNumber('The seed', seed, LIMITS.seed);

  const thinker = THINKERS[id].create(game, seededRandom(seed));
  const last = game.gestures.length - 1;
  return {
    choose: () => thinker.choose(),
    observe(mine, theirs) {
      checkWholeNumber('The index of my gesture', mine, last);
      checkWholeNumber('The index of their gesture', theirs, last);
      thinker.observe(mine, theirs);
    },
    ...(thinker.forecast && { forecast: thinker.forecast.bind(thinker) }),
  };
}
