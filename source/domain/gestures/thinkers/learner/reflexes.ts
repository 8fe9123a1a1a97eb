import { Guess, type Predictor } from './guess.js';
import type { History } from './history.js';
import type { Payoffs } from './payoffs.js';

/** Three gestures, each of which beats one and loses to one: the game that people were seen at. */
export function isThreeCycle({ size, against }: Payoffs): boolean {
  return size === 3 && against.every((gains) => gains.includes(1) && gains.includes(-1));
}

const AGES = [0, 1, 2];
const STEPS = ['stepped down', 'stayed', 'stepped up'];
const RESULTS = ['lost', 'tied', 'won'];
const EPISODES = STEPS.flatMap((step) => RESULTS.map((result) => `${step} and ${result}`));

/**
 * What they did in the last few throws and how it went, which people react to much alike. An
 * episode's guess is their last gesture if that episode happened, and else blank; the head start
 * knows where people go from there. "Up" is to what beats, so the gestures' order does not matter.
 */
export class Reflexes implements Predictor {
  readonly guesses: readonly Guess[];

  constructor(private readonly payoffs: Payoffs) {
    this.guesses = AGES.flatMap((age) =>
      EPISODES.map((episode) => new Guess(`${age + 1} ago: ${episode}`, payoffs)),
    );
  }

  update({ theirs, mine, throws }: History): void {
    const { against } = this.payoffs;
    for (const guess of this.guesses) guess.reset();
    for (const age of AGES) {
      if (age + 1 >= throws) break;
      const step = against[theirs[age + 1]][theirs[age]] + 1;
      const result = against[mine[age]][theirs[age]] + 1;
      this.guesses[age * EPISODES.length + step * RESULTS.length + result].odds[theirs[0]] = 1;
    }
    for (const guess of this.guesses) guess.settle();
  }
}
