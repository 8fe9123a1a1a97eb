// Bots built like the winners at rpscontest.com and on Kaggle. A language model wrote them from
// what is known of those designs: they are not the winners themselves. They play only `rps`.
import {
  afterLongest,
  chains,
  decayed,
  dropSwitch,
  followers,
  frequencies,
  guessing,
  lagged,
  lastFive,
  pairings,
  repeats,
  rfind,
  rfindSkipping,
  rfindTwice,
  rfindWithin,
  rotations,
  scoreboard,
  streaky,
  together,
  up,
  windowed,
} from './champion-parts.js';
import { counter, highest, sum } from './parts.js';

/**
 * Takes the best guess by each of the `rules`, and then the best of those by `chief`. With `mirror`
 * it also chooses as if from the other seat, and with `turned` it second-guesses its choices.
 * It throws at random in its `opening`, while no choice has `least` points, and in a share `noise`
 * of its throws. In a share `timid` it throws what ties with its guess.
 */
const chooser = (design) => (table) => {
  const { predictors, rules, chief = decayed(0.95), mirror, turned } = design;
  const { least = -Infinity, opening = 0, noise = 0, timid = 0 } = design;
  const predict = together(table, predictors);
  const boards = rules.flatMap((rule) =>
    (mirror ? ['other', 'own'] : ['other']).map((side) => ({
      score: scoreboard(table, rule, side),
      steps: side === 'own' ? 1 : 0,
    })),
  );
  const scoreChoices = scoreboard(table, chief);
  return () => {
    const guesses = rotations(predict());
    const best = boards.map(({ score, steps }) => up(guesses[highest(score(guesses))], steps));
    const choices = turned ? rotations(best) : best;
    const scores = scoreChoices(choices);
    const isEarly = table.own.length < opening * table.random.fraction();
    if (isEarly || Math.max(...scores) < least || table.chance(noise)) return table.any();
    return up(choices[highest(scores)], table.chance(timid) ? 0 : 1);
  };
};

/** Every guess votes, with a weight that `weigh` makes of its score. */
const voter = (predictors, rules, weigh) => (table) => {
  const predict = together(table, predictors);
  const boards = rules.map((rule) => scoreboard(table, rule));
  return () => {
    const guesses = rotations(predict());
    const votes = [0, 0, 0];
    for (const board of boards) {
      board(guesses).forEach((score, at) => (votes[guesses[at]] += weigh(score)));
    }
    return table.reply(votes);
  };
};

/** Thompson sampling over the guesses, with a normal draw in place of the beta distribution's. */
const bandit = (predictors, step, decay) => (table) => {
  const predict = together(table, predictors);
  const wins = scoreboard(table, decayed(decay, step, step / 2, 0));
  const normal = () => 2 * (sum([0, 1, 2].map(() => table.random.fraction())) - 1.5);
  return () => {
    const guesses = rotations(predict());
    const trials = 2 + (step * (1 - decay ** table.own.length)) / (1 - decay);
    const draws = wins(guesses).map((won) => {
      const share = (won + 1) / trials;
      return share + normal() * Math.sqrt((share * (1 - share)) / (trials + 1));
    });
    return up(guesses[highest(draws)]);
  };
};

/** Beats what most often followed the longest pattern that it has seen before. */
const memoryPatterns = (orders, memory) => (table) => {
  const counters = orders.map((order) => counter(table, { watched: 'both', order, memory }));
  return () => {
    const counts = counters.map((count) => count()).findLast((row) => sum(row) > 0);
    if (!counts) return table.any();
    return up(highest(counts.map((count) => count + table.random.fraction() / 100)));
  };
};

/**
 * Takes throws for points on a circle, and keeps a running mean of the turn from what followed the
 * longest repeat to what would have won. It draws from the point that this gives, `gain` times
 * as far from the centre.
 */
const geometry = (watched, rate, gain) => (table) => {
  const search = repeats(table, watched);
  const turns = [0, 0, 0];
  let feature;
  return () => {
    if (feature !== undefined) {
      const turn = up(table.other.at(-1), 4 - feature);
      for (const at of table.all) turns[at] += rate * (Number(at === turn) - 1 / 3 - turns[at]);
    }
    feature = table.other[afterLongest(search(), 20)];
    if (feature === undefined) return table.any();
    return up(feature, table.draw(turns.map((lean) => Math.max(0, 1 / 3 + gain * lean))));
  };
};

const AGES = [1000, 100, 10, 5, 2, 1];
const THREE_RULES = [decayed(0.9), decayed(0.87, 3.3, -1.2, -2.3), dropSwitch()];
const squared = (score) => Math.max(0, score) ** 2;

/** The learner's settings were chosen against these. */
export const CHAMPIONS = {
  'six scores': chooser({
    predictors: [rfind([8]), rfindSkipping(7), pairings],
    rules: THREE_RULES,
    mirror: true,
    chief: decayed(0.96),
    least: 0.07,
    opening: 40,
  }),
  'three caps, turned': chooser({
    predictors: [rfind([50, 20, 6])],
    rules: [...THREE_RULES, decayed(0.6)],
    mirror: true,
    turned: true,
    chief: decayed(0.94),
    opening: 40,
  }),
  'three caps, half noise': chooser({
    predictors: [rfind([5, 15, 30])],
    rules: THREE_RULES,
    mirror: true,
    turned: true,
    least: 3.5,
    opening: 40,
    noise: 0.5,
  }),
  'two repeats': chooser({
    predictors: [rfindTwice(20)],
    rules: [decayed(0.8, 1.3, -0.3), decayed(0.8), decayed(0.5)],
    mirror: true,
    chief: decayed(0.9),
  }),
  'last five, timid': chooser({
    predictors: [rfind([20]), followers([10, 20, 60])],
    rules: [lastFive],
    timid: 1 / 3,
  }),
  'one score': chooser({ predictors: [rfind([23])], rules: [decayed(0.93)] }),
  streaks: chooser({
    predictors: [rfind([10], { views: ['both'] }), chains([1, 2], 1, ['both']), lagged([1, 2])],
    rules: [streaky],
  }),
  'chains and repeats': chooser({
    predictors: [rfind([12]), chains([1, 2], 0.9), frequencies([20])],
    rules: [decayed(0.85), decayed(0.97), dropSwitch(0.9, 0.5)],
    least: 0.5,
    opening: 20,
  }),
  'six ages': chooser({
    predictors: [rfindWithin(AGES), frequencies(AGES), guessing],
    rules: AGES.map(windowed),
    chief: decayed(1),
  }),
  'many windows': chooser({
    predictors: [guessing, frequencies([1000, 30]), rfind([20, 3]), chains([1], 1)],
    rules: [1, 2, 3, 5, 8, 12, 18, 25, 35, 50, 1000].map(windowed),
    chief: decayed(1),
  }),
  'vote of hundreds': voter(
    [rfind([2, 4, 16]), chains([0, 1, 2], 0.95), lagged([1, 2, 3])],
    [decayed(0.9), decayed(0.98)],
    squared,
  ),
  'bandit of chains': bandit([lagged([1]), frequencies([1000]), chains([1, 2], 0.95)], 3, 0.95),
  'memory patterns': memoryPatterns([2, 3, 4, 5, 6], 1),
  geometry: geometry('both', 0.01, 1),
};

/** Kept aside: the learner met these only once its settings were fixed. */
export const UNSEEN_CHAMPIONS = {
  'first repeats': chooser({
    predictors: [rfind([14], { first: true }), lagged([1])],
    rules: [decayed(0.92), dropSwitch(1, 0)],
    mirror: true,
    chief: decayed(0.93),
    least: 0.3,
  }),
  'short caps, wary': chooser({
    predictors: [rfind([5]), chains([1], 1, ['both'])],
    rules: [decayed(0.88, 1, -0.2), windowed(5), dropSwitch()],
    least: 1,
    opening: 50,
  }),
  'followers, turned': chooser({
    predictors: [rfind([16]), followers([15, 40, 100])],
    rules: [lastFive, decayed(0.82), decayed(0.95, 1, -0.5, -0.5)],
    turned: true,
    chief: decayed(0.9),
    timid: 0.25,
  }),
  'repeats of results': chooser({
    predictors: [rfind([7, 18], { views: ['both', 'other', 'results'] }), rfindSkipping(10)],
    rules: [decayed(0.75), decayed(0.94)],
    mirror: true,
    chief: windowed(30),
    noise: 0.1,
  }),
  'drop switch alone': chooser({
    predictors: [rfind([11]), frequencies([8])],
    rules: [dropSwitch(0.95, 0.8)],
  }),
  'chains alone': chooser({
    predictors: [chains([0, 1, 2, 3], 0.8)],
    rules: [decayed(0.9), decayed(0.99)],
    mirror: true,
  }),
  'long ages': chooser({
    predictors: [rfind([4, 40]), frequencies([500, 50, 3]), guessing],
    rules: [7, 20, 60, 300].map(windowed),
    chief: decayed(0.995),
    turned: true,
  }),
  'exponential vote': voter(
    [rfind([1, 3, 9]), chains([1, 3], 1), frequencies([6, 60])],
    [decayed(0.93)],
    (score) => Math.exp(score / 2),
  ),
  'linear vote': voter(
    [rfind([20]), chains([0, 1, 2], 0.85), lagged([1, 2])],
    [decayed(0.96), windowed(10)],
    (score) => score,
  ),
  'bandit of repeats': bandit([rfind([3, 10]), chains([1], 0.99), lagged([1])], 2, 0.91),
  'fading patterns': memoryPatterns([1, 2, 3, 4], 0.7),
  'bold geometry': geometry('other', 0.03, 3),
};
