import { Evidence } from '../../source/domain/gestures/thinkers/learner/evidence.js';
import { hintsOf } from '../../source/domain/gestures/thinkers/learner/forecasters.js';
import { Mixer } from '../../source/domain/gestures/thinkers/learner/mixer.js';
import { Payoffs } from '../../source/domain/gestures/thinkers/learner/payoffs.js';
import { seededRandom } from '../../source/domain/random.js';

const SETTINGS = { rate: 0.1, experience: 10, memory: 1 };
const PASSES = 3;
/** Most matches are short, so a match's opening counts double. */
const OPENING = 100;

/**
 * What the learner would have known before each throw of a match, and what the person then threw.
 * Match by match the gestures are turned round, so that nothing is learnt about their order.
 */
export function lessonsOf(game, matches) {
  return matches.map((match, turn) => {
    const turned = (gesture) => (gesture + turn) % 3;
    const evidence = new Evidence(new Payoffs(game));
    const hints = hintsOf(evidence.all);
    return match.flatMap(({ computer, friend }, index) => {
      const lesson = { known: new Float32Array(3 * hints.length), thrown: turned(friend) };
      hints.forEach((hint, at) => lesson.known.set(hint, 3 * at));
      evidence.observe(turned(computer), lesson.thrown);
      return index < OPENING ? [lesson, lesson] : [lesson];
    });
  });
}

/** Trains one mixer on the lessons in random order, and averages its weights after the first pass. */
export function fitHeadStart(game, lessons) {
  const guesses = new Evidence(new Payoffs(game)).all;
  const known = new Float64Array(lessons[0].known.length);
  const hints = hintsOf(guesses).map((_, at) => known.subarray(3 * at, 3 * at + 3));
  const mixer = new Mixer(hints, SETTINGS);
  const random = seededRandom(1);
  const mean = new Float64Array(hints.length);
  const averaged = (PASSES - 1) * lessons.length;

  for (let step = -lessons.length; step < averaged; step++) {
    const lesson = lessons[random.below(lessons.length)];
    known.set(lesson.known);
    mixer.predict();
    mixer.learn(lesson.thrown);
    if (step >= 0) mixer.weights.forEach((weight, at) => (mean[at] += weight / averaged));
  }
  const rounded = [...mean].map((weight) => Number(weight.toFixed(3)));
  return Object.fromEntries(
    guesses.map(({ name }, at) => [name, rounded.slice(2 * at, 2 * at + 2)]),
  );
}
