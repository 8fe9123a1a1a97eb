import type { Evidence } from './evidence.js';
import type { Guess } from './guess.js';
import { Mixer } from './mixer.js';
import type { Vector } from './vectors.js';

/** For each guess by name, the starting weights of its odds and of its gains. */
export type HeadStart = Readonly<Record<string, readonly number[]>>;

const QUICK = { rate: 0.2, experience: 1, memory: 0.999 };
const SLOW = { rate: 0.04, experience: 1, memory: 0.999 };
const SEASONED = { rate: 0.02, experience: 20, memory: 0.999 };
const STACKED = { rate: 0.05, experience: 20, memory: 0.99 };

/** In a three-gesture cycle, sums of a guess's odds and gains can express every second guess. */
export function hintsOf(guesses: readonly Guess[]): Vector[] {
  return guesses.flatMap(({ odds, gains }) => [odds, gains]);
}

/**
 * Mixers that learn at different speeds, and last one that mixes them; predict in this order. In a
 * three-gesture cycle one of them starts from what people do, and the last starts by trusting it.
 */
export function mixersFor(evidence: Evidence, headStart: HeadStart): Mixer[] {
  const votes = hintsOf([...evidence.suspicions, ...evidence.advice]);
  const hints = [...hintsOf(evidence.guesses), ...votes];
  const mixers = [new Mixer(hints, QUICK), new Mixer(hints, SLOW)];
  let trust = [0.25, 0.25];
  if (evidence.reflexes) {
    const start = evidence.all.flatMap(({ name }) => headStart[name]);
    mixers.push(new Mixer(hintsOf(evidence.all), SEASONED, start));
    trust = [0, 0, 1];
  }
  const leanings = mixers.map((mixer) => mixer.leanings);
  return [...mixers, new Mixer([...leanings, ...votes], STACKED, trust)];
}
