import { LIMITS } from '../limits.js';
import { seededRandom } from '../random.js';
import type { Match } from './match.js';
import { THINKERS, type ThinkerId } from './thinkers/registry.js';

export const TIES_THAT_END_A_SIMULATION = 10_000;

/** Lets a Thinker play the Friend's side until the match is over, or the two only tie. */
export function simulate(match: Match, against: ThinkerId, afterThrow: () => void): void {
  const { game, seed } = match.setup;
  // A seed of its own: with the Computer's, a twin Thinker would mirror it for ever.
  const ownSeed = seededRandom(seed).below(LIMITS.seed + 1);
  const friend = THINKERS[against].create(game, seededRandom(ownSeed));

  for (let ties = 0; !match.over && ties < TIES_THAT_END_A_SIMULATION;) {
    const thrown = match.play(friend.choose());
    friend.observe(thrown.friend, thrown.computer);
    ties = game.matrix[thrown.computer][thrown.friend] === 0 ? ties + 1 : 0;
    afterThrow();
  }
}
