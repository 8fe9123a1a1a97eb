import { addScaled, clear, dot, softmax, type Vector } from './vectors.js';

interface MixerSettings {
  /** How far a weight moves in one step, before experience slows it. */
  readonly rate: number;
  /** The experience that each weight starts with. */
  readonly experience: number;
  /** After each throw, experience is multiplied by this. */
  readonly memory: number;
}

/** Keeps a hint that never says anything from dividing by zero. */
const TRACE = 1e-6;

/**
 * Forecasts their next throw as the softmax of a weighted sum of hints, and learns the weights as
 * it goes: online logistic regression, by AdaGrad that forgets. A weight's experience is the sum
 * of its squared slopes. Weights can turn negative, so a hint that is reliably wrong is useful too.
 */
export class Mixer {
  /** One for each hint. */
  readonly weights: Float64Array;
  /** The weighted sum, which can be another mixer's hint. */
  readonly leanings: Vector;
  readonly forecast: Vector;
  private readonly experience: Float64Array;

  /** The hints are read afresh at every call. Weights not in `start` start at 0. */
  constructor(
    private readonly hints: readonly Vector[],
    private readonly settings: MixerSettings,
    start: readonly number[] = [],
  ) {
    this.weights = new Float64Array(hints.length);
    this.weights.set(start);
    this.experience = new Float64Array(hints.length).fill(settings.experience);
    this.leanings = new Float64Array(hints[0].length);
    this.forecast = new Float64Array(hints[0].length);
  }

  predict(): void {
    const { hints, weights, leanings } = this;
    clear(leanings);
    for (let at = 0; at < hints.length; at++) addScaled(leanings, hints[at], weights[at]);
    softmax(this.forecast, leanings);
  }

  /** Makes `thrown` likelier. The hints must still be as they were at `predict`. */
  learn(thrown: number): void {
    const { hints, weights, experience, forecast } = this;
    const { rate, memory } = this.settings;
    for (let at = 0; at < hints.length; at++) {
      const slope = hints[at][thrown] - dot(hints[at], forecast);
      experience[at] = memory * experience[at] + slope * slope + TRACE;
      weights[at] += (rate * slope) / Math.sqrt(experience[at]);
    }
  }
}
