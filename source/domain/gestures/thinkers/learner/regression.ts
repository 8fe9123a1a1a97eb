import { dot } from '#domain/sum.js';
import { AdaGradWeights, type LearningSettings } from './adagrad.js';
import type { Ensemble } from './ensemble.js';
import type { Prediction } from './prediction.js';
import { addScaled, clear, softmax, type Vector } from './vectors.js';

/**
 * Forecasts their next throw as the softmax of a weighted sum of features, and learns the weights
 * as it goes: online logistic regression. Weights can turn negative, so a feature that is reliably
 * wrong is useful too.
 */
export class Regression {
  /** One for each feature. */
  readonly weights: AdaGradWeights;
  /** The weighted sum, which can be another regression's feature. */
  readonly logits: Vector;
  readonly forecast: Vector;

  /** The features are updated in place by their owners. Weights not in `start` start at 0. */
  constructor(
    private readonly features: readonly Vector[],
    settings: LearningSettings,
    start: readonly number[] = [],
  ) {
    this.weights = new AdaGradWeights(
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

  /** A gradient step on the log-likelihood. The features must still be as they were at `predict`. */
  learn(thrown: number): void {
    const { features, weights, forecast } = this;
    for (let at = 0; at < features.length; at++) {
      weights.step(at, features[at][thrown] - dot(features[at], forecast));
    }
  }
}

/** For each prediction by name, the initial weights of its probabilities and of its gains. */
export type PretrainedWeights = Readonly<Record<string, readonly number[]>>;

const FAST = { rate: 0.2, initialAccumulator: 1, decay: 0.999 };
const SLOW = { rate: 0.04, initialAccumulator: 1, decay: 0.999 };
const PRETRAINED = { rate: 0.02, initialAccumulator: 20, decay: 0.999 };
const OPPONENT_MODEL = { rate: 0.25, initialAccumulator: 1, decay: 0.999 };
const STACKED = { rate: 0.05, initialAccumulator: 20, decay: 0.99 };

/** In a three-gesture cycle, a prediction's two vectors span its three rotations. */
export function featuresOf(predictions: readonly Prediction[]): Vector[] {
  return predictions.flatMap(({ probabilities, gains }) => [probabilities, gains]);
}

/**
 * Regressions with different learning rates, and last one stacked on them; predict in this order.
 * In a three-gesture cycle one is pretrained on people, and the stack starts by following it. The
 * opponent model has its own, as it would be slow to gain weight among all the features.
 */
export function regressionsFor(ensemble: Ensemble, pretrained: PretrainedWeights): Regression[] {
  const votes = featuresOf([...ensemble.theirChoices, ...ensemble.myChoices]);
  const features = [...featuresOf(ensemble.predictions), ...votes];
  const regressions = [new Regression(features, FAST), new Regression(features, SLOW)];
  let stackedStart = [0.25, 0.25];
  if (ensemble.reactions) {
    const start = ensemble.all.flatMap(({ name }) => pretrained[name]);
    regressions.push(new Regression(featuresOf(ensemble.all), PRETRAINED, start));
    stackedStart = [0, 0, 1];
  }
  const modelled = ensemble.opponent.predictions;
  regressions.push(
    new Regression(
      featuresOf(modelled),
      OPPONENT_MODEL,
      modelled.flatMap(() => [1, 0]),
    ),
  );
  const logits = regressions.map((regression) => regression.logits);
  return [...regressions, new Regression([...logits, ...votes], STACKED, stackedStart)];
}
