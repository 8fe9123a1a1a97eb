// What the champions are built from. They play only `rps`, where `up` beats a gesture.
import { counter, highest, recentCounts } from './parts.js';

export const up = (gesture, steps = 1) => (gesture + steps) % 3;
export const rotations = (gestures) =>
  [0, 1, 2].flatMap((steps) => gestures.map((gesture) => up(gesture, steps)));

// A predictor is `(table) => () => gestures`: guesses at the opponent's next throw, once a throw.

const SYMBOLS = {
  other: (own, other) => other,
  own: (own) => own,
  both: (own, other) => 3 * own + other,
  results: (own, other) => up(own, 3 - other),
};

/** For each earlier throw, how long a run before it repeats the latest ones. */
export function repeats(table, watched) {
  const [symbols, lengths] = [[], [0]];
  return () => {
    if (table.own.length === 0) return lengths;
    const symbol = SYMBOLS[watched](table.own.at(-1), table.other.at(-1));
    for (let at = symbols.length; at > 0; at--) {
      lengths[at] = symbols[at - 1] === symbol ? lengths[at - 1] + 1 : 0;
    }
    symbols.push(symbol);
    return lengths;
  };
}

/** The throw after the longest repeat of at most `cap`: the latest before `end`, or the first. */
export function afterLongest(
  lengths,
  cap,
  { end = lengths.length, age = end, first = false } = {},
) {
  let [best, found] = [0, undefined];
  for (let step = 1; step < end && step <= age && best < cap; step++) {
    const at = first ? step : end - step;
    if (lengths[at] > best) [best, found] = [lengths[at], at];
  }
  return found;
}

/** That they throw as they did then, or beat what I threw then. */
const asThen = (table, at) => [table.other[at] ?? table.any(), up(table.own[at] ?? table.any())];

const byRepeats = (views, guess) => (table) => {
  const searches = views.map((watched) => repeats(table, watched));
  return () => searches.flatMap((search) => guess(table, search()));
};
const VIEWS = ['both', 'other', 'own'];

/** The longest repeat up to each of some lengths, as Python's `str.rfind` finds it. */
export const rfind = (caps, { views = VIEWS, first = false } = {}) =>
  byRepeats(views, (table, lengths) =>
    caps.flatMap((cap) => asThen(table, afterLongest(lengths, cap, { first }))),
  );

/** The longest repeat within each of some numbers of throws back. */
export const rfindWithin = (ages) =>
  byRepeats(VIEWS, (table, lengths) =>
    ages.flatMap((age) => asThen(table, afterLongest(lengths, Infinity, { age }))),
  );

/** Looks at the two latest such repeats, and where they disagree takes the weaker gesture. */
export const rfindTwice = (cap) =>
  byRepeats(VIEWS, (table, lengths) => {
    const end = afterLongest(lengths, cap);
    const before = asThen(table, end && (afterLongest(lengths, lengths[end], { end }) ?? end));
    return asThen(table, end).map((one, at) => (up(before[at]) === one ? before[at] : one));
  });

/** Matches the history without its last throw, and looks two throws on. */
export const rfindSkipping = (cap) => (table) => {
  const search = repeats(table, 'both');
  let found;
  return () => {
    const guesses = asThen(table, found + 1);
    found = afterLongest(search(), cap);
    return guesses;
  };
};

/** What most often followed the last throw of both sides, within each of some windows. */
export const followers = (windows) => (table) => () =>
  windows.map((window) => {
    const { own, other } = table;
    const counts = [0, 0, 0].map(() => table.random.fraction() / 2);
    for (let at = Math.max(1, own.length - window); at < own.length; at++) {
      if (own[at - 1] !== own.at(-1) || other[at - 1] !== other.at(-1)) continue;
      counts[other[at]] += other[at] === up(own[at]) ? 3 : 1;
    }
    return highest(counts);
  });

export const frequencies = (windows) => (table) => () =>
  windows.flatMap((window) => [
    highest(recentCounts(table, 'other', window)),
    up(highest(recentCounts(table, 'own', window))),
  ]);

/** Markov chains of either side's throws. */
export const chains =
  (orders, memory, views = VIEWS) =>
  (table) => {
    const counters = orders.flatMap((order) =>
      views.flatMap((watched) =>
        ['other', 'own'].map((side) => counter(table, { watched, side, order, memory })),
      ),
    );
    return () => counters.map((count, at) => up(highest(count()), at % 2));
  };

/** What was most often thrown against the bot's last gesture, in the same throw. */
export function pairings(table) {
  const counts = [0, 1, 2].map(() => [0, 0, 0]);
  return () => {
    if (table.own.length > 0) counts[table.own.at(-1)][table.other.at(-1)]++;
    return [highest(counts[table.own.at(-1) ?? 0])];
  };
}

/** Goes by the throws a fixed number back. */
export const lagged = (lags) => (table) => () =>
  lags.flatMap((lag) => asThen(table, table.own.length - lag));

export const guessing = (table) => () => [table.any()];

export const together = (table, predictors) => {
  const seated = predictors.map((predictor) => predictor(table));
  return () => seated.flatMap((predict) => predict());
};

// A rule makes one guess's score keeper, which is told how the answer to that guess did.
const [WON, TIED] = [0, 1];

export const decayed =
  (decay, won = 1, tied = 0, lost = -1) =>
  () => {
    const points = [won, tied, lost];
    let score = 0;
    return (result) => (score = decay * score + points[result]);
  };

export const dropSwitch =
  (decay = 1, tied = 1) =>
  () => {
    let score = 0;
    return (result) =>
      (score = result === WON ? decay * score + 1 : result === TIED ? tied * score : 0);
  };

export const windowed = (length) => () => {
  const totals = [0];
  return (result) => {
    totals.push(totals.at(-1) + 1 - result);
    return totals.at(-1) - (totals.at(-1 - length) ?? 0);
  };
};

/** Hits less misses in the last five throws, the later ones counting far more. */
export const lastFive = () => {
  const hits = [0, 0, 0, 0, 0];
  return (result) => {
    hits.shift();
    hits.push(result === WON ? 1 : -1);
    return hits.reduce((score, hit, at) => score + hit * (at + 1) ** 2, 0);
  };
};

/** The total, but a winning streak counts cubed. */
export const streaky = () => {
  let [streak, total] = [0, 0];
  return (result) => {
    streak = result === WON ? streak + 1 : 0;
    total += 1 - result;
    return streak ** 3 + total;
  };
};

/** Scores each guess at a side's throws by a rule. Call it once a throw, with the new guesses. */
export function scoreboard(table, rule, side = 'other') {
  const keepers = [];
  let previous;
  return (guesses) => {
    const thrown = table[side].at(-1);
    const scores = previous
      ? previous.map((guess, at) => (keepers[at] ??= rule())(up(thrown, 3 - guess)))
      : guesses.map(() => 0);
    previous = guesses;
    return scores;
  };
}
