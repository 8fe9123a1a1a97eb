import { dot } from '#domain/sum.js';
import type { Ensemble } from './ensemble.js';
import type { Prediction } from './prediction.js';
import { addScaled, clear, softmax, type Vector } from './vectors.js';
import { Weights, type LearningSettings } from './weights.js';

/**
 * Forecasts their next throw as the softmax of a weighted sum of features, and learns the weights
 * as it goes: online logistic regression. Weights can turn negative, so a feature that is reliably
 * wrong is useful too.
 */
export class Regression {
  /** One for each feature. */
  readonly weights: Weights;
  /** The weighted sum, which can be another regression's feature. */
  readonly logits: Vector;
  readonly forecast: Vector;

  /** The features are read afresh at every call. Weights not in `start` start at 0. */
  constructor(
    private readonly features: readonly Vector[],
    settings: LearningSettings,
    start: readonly number[] = [],
  ) {
    this.weights = new Weights(
      features.map((_, at) => start[at] ?? 0),
      settings,
    );
    this.logits = new Float64Array(features[0].length);
    this.forecast = new Float64Array(features[0].length);
  }

  predict(): void {
    const { features, logits } = this;
    const { values } = this.weights;
    clear(logits);
    for (let at = 0; at < features.length; at++) addScaled(logits, features[at], values[at]);
    softmax(this.forecast, logits);
  }

  /** Makes `thrown` likelier. The features must still be as they were at `predict`. */
  learn(thrown: number): void {
    const { features, weights, forecast } = this;
    for (let at = 0; at < features.length; at++) {
      weights.step(at, features[at][thrown] - dot(features[at], forecast));
    }
  }
}

/** For each prediction by name, the starting weights of its odds and of its gains. */
export type HeadStart = Readonly<Record<string, readonly number[]>>;

const QUICK = { rate: 0.2, damping: 1, decay: 0.999 };
const SLOW = { rate: 0.04, damping: 1, decay: 0.999 };
const PRETRAINED = { rate: 0.02, damping: 20, decay: 0.999 };
const MODELLED = { rate: 0.25, damping: 1, decay: 0.999 };
const STACKED = { rate: 0.05, damping: 20, decay: 0.99 };

/** In a three-gesture cycle, a prediction's odds and gains span its three rotations. */
export function featuresOf(predictions: readonly Prediction[]): Vector[] {
  return predictions.flatMap(({ odds, gains }) => [odds, gains]);
}

/**
 * Regressions that learn at different speeds, and last one stacked on them; predict in this order.
 * In a three-gesture cycle one starts from weights fitted to people, and the last by following it.
 * The opponent model has one to itself, as it would take long to stand out among all the features.
 */
export function regressionsFor(ensemble: Ensemble, headStart: HeadStart): Regression[] {
  const votes = featuresOf([...ensemble.theirChoices, ...ensemble.myChoices]);
  const features = [...featuresOf(ensemble.predictions), ...votes];
  const regressions = [new Regression(features, QUICK), new Regression(features, SLOW)];
  let stackedStart = [0.25, 0.25];
  if (ensemble.reactions) {
    const start = ensemble.all.flatMap(({ name }) => headStart[name]);
    regressions.push(new Regression(featuresOf(ensemble.all), PRETRAINED, start));
    stackedStart = [0, 0, 1];
  }
  const modelled = ensemble.opponent.predictions;
  regressions.push(
    new Regression(
      featuresOf(modelled),
      MODELLED,
      modelled.flatMap(() => [1, 0]),
    ),
  );
  const logits = regressions.map((regression) => regression.logits);
  return [...regressions, new Regression([...logits, ...votes], STACKED, stackedStart)];
}
