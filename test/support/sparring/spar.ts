import { payoffsOf } from '#domain/gestures/game.js';
import { Learner } from '#domain/gestures/thinkers/learner/learner.js';
import { seededRandom } from '#domain/random.js';
import { dot, highest, seat } from './parts.js';

// Scores here are what the learner's mix wins against each throw. That has the same mean as what
// its draws win, without the luck of the draw.

/** The learner's score at each throw against the Thinker that `opponent(learner)` returns. */
export function scoresAgainst(opponent, game, { seed = 1, throws = 1000 } = {}) {
  const learner = new Learner(game, seededRandom(seed));
  const other = opponent(learner, game, seededRandom(seed + 1_000_000));
  return Array.from({ length: throws }, () => {
    const [mine, theirs] = [learner.choose(), other.choose()];
    const score = -dot(payoffsOf(game)[theirs], learner.mix);
    learner.observe(mine, theirs);
    other.observe(theirs, mine);
    return score;
  });
}

/** The learner's score at each throw of a recorded match, in which nobody can react to it. */
export function scoresInReplay(log, game, pretrained) {
  const learner = new Learner(game, seededRandom(1), pretrained);
  return log.map(({ computer, friend }) => {
    const score = -dot(payoffsOf(game)[friend], learner.mix);
    learner.observe(computer, friend);
    return score;
  });
}

export const bot = (design) => (_, game, random) => seat(design, game, random);

/** Reads the learner's mix before every throw, and makes the best reply. */
export const mindReader = (learner, game) => ({
  choose: () => highest(payoffsOf(game).map((row) => dot(row, learner.mix))),
  observe() {},
});

export const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
