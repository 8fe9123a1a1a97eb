// Bots that predict their opponent in one way. They can be predicted in turn.
import { counter, dot, highest, matcher, recentCounts, selector, sum } from './parts.js';
import { SIMPLE_BOTS } from './simple.js';

const ANSWERS = {
  likeliest: (table, counts) => table.beat(highest(counts)),
  best: (table, counts) => table.reply(counts),
  sampled: (table, counts) => table.beat(table.draw(counts)),
};

const markov = (answer, options) => (table) => {
  const count = counter(table, options);
  return () => {
    const counts = count();
    return sum(counts) > 0 ? ANSWERS[answer](table, counts) : table.any();
  };
};

/** Counts in contexts of several lengths, and lets `merge` make one set of counts of them. */
const blending = (watched, orders, merge) => (table) => {
  const counters = orders.map((order) => counter(table, { watched, order }));
  return () => {
    const counts = merge(counters.map((count) => count()));
    return counts ? table.reply(counts) : table.any();
  };
};

const longestSeen = (least) => (rows) => rows.findLast((row) => sum(row) >= least);
const surest = (rows) => rows[highest(rows.map((row) => Math.max(...row) / (sum(row) + 2)))];
const vote = (rows) =>
  rows[0].map((_, gesture) =>
    sum(rows.map((row, order) => ((order + 1) * row[gesture]) / (sum(row) + 1))),
  );

const matching = (watched, options) => (table) => {
  const match = matcher(table, watched, options);
  return () => table.beat(table.other[match()] ?? table.any());
};

/** Plays at random while it is behind by more than `margin`, but for an occasional try. */
export const wary = (bot, margin) => (table) => {
  const think = bot(table);
  return () => {
    const gesture = think();
    return table.score < -margin && table.chance(0.9) ? table.any() : gesture;
  };
};

/** Recalls what followed the last two throws, with power-law forgetting and noise. */
function recalling(table) {
  return () => {
    const { other } = table;
    const strengths = table.all.map(() => 0.05);
    for (let at = 2; at < other.length; at++) {
      if (other[at - 1] !== other.at(-1) || other[at - 2] !== other.at(-2)) continue;
      strengths[other[at]] += (other.length - at) ** -0.5;
    }
    return table.beat(table.draw(strengths.map((strength) => strength ** 4)));
  };
}

function perceptron(table) {
  const weights = table.all.map(() => Array(6 * table.size).fill(0));
  let inputs, forecast;
  return () => {
    forecast?.forEach((guess, gesture) => {
      const error = Number(gesture === table.other.at(-1)) - guess;
      inputs.forEach((input, at) => (weights[gesture][at] += 0.03 * error * input));
    });
    inputs = [1, 2, 3]
      .flatMap((back) => [table.own.at(-back), table.other.at(-back)])
      .flatMap((thrown) => table.all.map((gesture) => Number(gesture === thrown)));
    forecast = weights.map((row) => dot(row, inputs));
    return table.reply(forecast);
  };
}

const COMMITTEE = [
  SIMPLE_BOTS.random,
  SIMPLE_BOTS.rotating,
  SIMPLE_BOTS.copying,
  SIMPLE_BOTS['beat the last'],
  markov('likeliest', {}),
  markov('likeliest', { order: 1 }),
];

const chairing = (chair) => (table) => {
  const members = COMMITTEE.map((bot) => bot(table));
  const pick = chair(table);
  return () => pick(members.map((think) => think()));
};

/** Counts the opponent's steps from one throw to the next, and expects the commonest. */
function countingSteps(table) {
  const counts = table.all.map(() => 0);
  return () => {
    const { other, size } = table;
    if (other.length < 2) return table.any();
    counts[(other.at(-1) - other.at(-2) + size) % size]++;
    return table.beat((other.at(-1) + highest(counts)) % size);
  };
}

/** Has a value for each gesture in each state, and learns only from the gesture that it threw. */
function reinforced(table) {
  const values = new Map();
  let row;
  return () => {
    const [own, other] = [table.own.at(-1), table.other.at(-1)];
    if (row) row[own] += 0.2 * (table.matrix[own][other] - row[own]);
    const state = `${own} ${other}`;
    if (!values.has(state)) values.set(state, Array(table.size).fill(0));
    row = values.get(state);
    return table.chance(0.1) ? table.any() : highest(row);
  };
}

/** Makes the best reply to counts in a window of the last throws that followed the same throw. */
const windowedMarkov = (length) => (table) => () => {
  const { other } = table;
  const counts = table.all.map(() => 0);
  for (let at = Math.max(1, other.length - length); at < other.length; at++) {
    if (other[at - 1] === other.at(-1)) counts[other[at]]++;
  }
  return table.reply(counts);
};

export const ADAPTIVE_BOTS = {
  frequency: markov('likeliest', {}),
  'recent frequency': (table) => () => table.reply(recentCounts(table, 'other', 20)),
  'Markov 1, both sides': markov('likeliest', { watched: 'both', order: 1 }),
  'Markov 2': markov('best', { order: 2 }),
  'Markov 2, forgetful': markov('likeliest', { watched: 'both', order: 2, memory: 0.95 }),
  'Markov 3, sampled': markov('sampled', { order: 3 }),
  'Markov 5': markov('likeliest', { order: 5 }),
  'longest context': blending('both', [0, 1, 2, 3, 4], longestSeen(2)),
  'surest context': blending('both', [0, 1, 2, 3], surest),
  'voting contexts': blending('other', [0, 1, 2, 3, 4, 5, 6], vote),
  'wary contexts': wary(blending('both', [1, 2, 3], longestSeen(4)), 30),
  'history matcher': matching('other'),
  'history matcher, both sides': matching('both', { reach: 300 }),
  recalling,
  perceptron,
  'counting steps': countingSteps,
  reinforced,
  'Markov 1, in a window': windowedMarkov(50),
  'best of six': chairing((table) => selector(table, 0.97)),
  'switcher, every 50': chairing((table) => {
    let member = 0;
    return (gestures) => {
      if (table.own.length % 50 === 0) member = table.random.below(gestures.length);
      return gestures[member];
    };
  }),
};
