// What the sparring bots are built from. They share no code with the learner, so that it is not
// merely tested against itself. A bot is `(table) => () => gesture`; see `seat`.

/** Gives a bot the game, the history from its side and some chance, and makes a Thinker of it. */
export function seat(bot, game, random) {
  const { matrix } = game;
  const all = matrix.map((_, gesture) => gesture);
  const table = {
    matrix,
    all,
    size: all.length,
    random,
    own: [],
    other: [],
    score: 0,
    any: () => random.below(all.length),
    chance: (probability) => random.fraction() < probability,
    /** The first gesture to beat this one, or failing that to do best against it. */
    beat: (gesture) => beaters[gesture],
    reply: (counts) => highest(matrix.map((row) => dot(row, counts))),
    draw(weights) {
      let ticket = random.fraction() * sum(weights);
      return Math.max(
        0,
        weights.findIndex((weight) => (ticket -= weight) < 0),
      );
    },
  };
  const beaters = all.map((gesture) => highest(matrix.map((row) => row[gesture])));
  const think = bot(table);
  let next = think();
  return {
    choose: () => next,
    observe(own, other) {
      table.own.push(own);
      table.other.push(other);
      table.score += matrix[own][other];
      next = think();
    },
  };
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const dot = (left, right) => left.reduce((total, value, at) => total + value * right[at], 0);
export const highest = (values) =>
  values.reduce((best, value, at) => (value > values[best] ? at : best), 0);

/** The symbol that a predictor sees at a throw, when it watches `own`, `other` or `both`. */
const symbolAt = (table, watched, at) =>
  watched === 'both' ? table.own[at] * table.size + table.other[at] : table[watched][at];

/** Counts what `side` threw after the last `order` symbols. Call it once a throw. */
export function counter(table, { watched = 'other', side = 'other', order = 0, memory = 1 }) {
  const rows = new Map();
  let row;
  return () => {
    const throws = table.own.length;
    if (row) {
      for (const gesture of table.all) row[gesture] *= memory;
      row[table[side].at(-1)]++;
    }
    let key = 0;
    for (let at = Math.max(0, throws - order); at < throws; at++) {
      key = key * (table.size ** 2 + 1) + symbolAt(table, watched, at) + 1;
    }
    if (!rows.has(key)) rows.set(key, Array(table.size).fill(0));
    return (row = rows.get(key));
  };
}

/** Counts the last `length` throws of a side. */
export function recentCounts(table, side, length) {
  const counts = table.all.map(() => 0);
  for (const gesture of table[side].slice(-length)) counts[gesture]++;
  return counts;
}

/** Finds the throw that followed the latest longest repeat of the present. Call it once a throw. */
export function matcher(table, watched, { longest = Infinity, reach = 1000 } = {}) {
  const lengths = [];
  return () => {
    const last = table.own.length - 1;
    const symbol = symbolAt(table, watched, last);
    let [best, found] = [0, undefined];
    for (let lag = 1; lag <= Math.min(last, reach); lag++) {
      const same = symbolAt(table, watched, last - lag) === symbol;
      lengths[lag] = same ? Math.min(longest, (lengths[lag] ?? 0) + 1) : 0;
      if (lengths[lag] > best) [best, found] = [lengths[lag], last - lag + 1];
    }
    return found;
  };
}

/** Follows whichever of the suggested gestures has scored best of late. Call it once a throw. */
export function selector(table, memory, { dropOnLoss = false } = {}) {
  const scores = [];
  let previous = [];
  return (suggestions) => {
    const thrown = table.other.at(-1);
    previous.forEach((gesture, at) => {
      const outcome = table.matrix[gesture][thrown];
      scores[at] = dropOnLoss && outcome < 0 ? 0 : memory * (scores[at] ?? 0) + outcome;
    });
    previous = suggestions;
    return suggestions[highest(scores)];
  };
}
