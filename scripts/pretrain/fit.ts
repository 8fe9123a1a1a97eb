import { Ensemble } from '#domain/gestures/thinkers/learner/ensemble.js';
import { Payoffs } from '#domain/gestures/thinkers/learner/payoffs.js';
import { featuresOf, Regression } from '#domain/gestures/thinkers/learner/regression.js';
import { seededRandom } from '#domain/random.js';

const SETTINGS = { rate: 0.1, initialAccumulator: 10, decay: 1 };
const PASSES = 3;
/** Most matches are short, so a match's opening counts double. */
const OPENING = 100;

/**
 * What the learner would have known before each throw of a match, and what the person then threw.
 * Match by match the gestures are turned round, so that nothing is learnt about their order.
 */
export function examplesOf(game, matches) {
  return matches.map((match, turn) => {
    const turned = (gesture) => (gesture + turn) % 3;
    const ensemble = new Ensemble(new Payoffs(game));
    const features = featuresOf(ensemble.all);
    return match.flatMap(({ computer, friend }, index) => {
      const example = { known: new Float32Array(3 * features.length), thrown: turned(friend) };
      features.forEach((feature, at) => example.known.set(feature, 3 * at));
      ensemble.observe(turned(computer), example.thrown);
      return index < OPENING ? [example, example] : [example];
    });
  });
}

/** Trains a regression on examples in random order, and averages its weights after the first pass. */
export function pretrain(game, examples) {
  const predictions = new Ensemble(new Payoffs(game)).all;
  const known = new Float64Array(examples[0].known.length);
  const features = featuresOf(predictions).map((_, at) => known.subarray(3 * at, 3 * at + 3));
  const regression = new Regression(features, SETTINGS);
  const random = seededRandom(1);
  const mean = new Float64Array(features.length);
  const averaged = (PASSES - 1) * examples.length;

  for (let step = -examples.length; step < averaged; step++) {
    const example = examples[random.below(examples.length)];
    known.set(example.known);
    regression.predict();
    regression.learn(example.thrown);
    if (step >= 0)
      regression.weights.values.forEach((weight, at) => (mean[at] += weight / averaged));
  }
  const rounded = [...mean].map((weight) => Number(weight.toFixed(3)));
  return Object.fromEntries(
    predictions.map(({ name }, at) => [name, rounded.slice(2 * at, 2 * at + 2)]),
  );
}
