// Bots with a flaw to find. What counts against them is how soon and how fully it is exploited.
import { highest, recentCounts } from './parts.js';

const last = (throws, back = 1) => throws.at(-back) ?? 0;
const repeating = (make) => (table) => {
  const sequence = make(table);
  return () => sequence[table.own.length % sequence.length];
};

/** Every run of `order` gestures exactly once, by the prefer-largest rule. */
function deBruijn(size, order) {
  const sequence = Array(order).fill(0);
  const seen = new Set([sequence.join()]);
  for (let next = size - 1; next >= 0; next--) {
    const run = [...sequence.slice(1 - order), next].join();
    if (seen.has(run)) continue;
    seen.add(run);
    sequence.push(next);
    next = size;
  }
  return sequence.slice(0, size ** order);
}

const PROSE =
  'the rain had not let up since noon and the two of them sat by the window throwing for the ' +
  'last biscuit, then for the washing up, then for nothing at all but the pleasure of winning. ';

/** Leans towards a step from some earlier throw, and now and then changes the step. */
const leaning = (from, lean, change) => (table) => {
  let step = 0;
  return () => {
    if (table.chance(change)) step = table.any();
    return table.chance(lean) ? (from(table) + step) % table.size : table.any();
  };
};

export const SIMPLE_BOTS = {
  constant: () => () => 0,
  biased: (table) => () => (table.chance(0.4) ? 1 : table.any()),
  rotating: repeating((table) => table.all),
  'loop of 23': repeating((table) => Array.from({ length: 23 }, table.any)),
  'de Bruijn': repeating(({ size }) => deBruijn(size, size > 3 ? 3 : 4)),
  prose({ size, own }) {
    const words = PROSE.split(' ');
    const text = Array.from(
      { length: 400 },
      (_, at) => words[(at * at * at + (at >> 2)) % words.length],
    );
    const letters = text.join(' ');
    return () => letters.charCodeAt(own.length % letters.length) % size;
  },
  copying: (table) => () => last(table.other),
  'beat the last': (table) => () => table.beat(last(table.other)),
  'beat the third last': (table) => () => table.beat(last(table.other, 3)),
  'never repeating': (table) => () =>
    (last(table.own) + 1 + table.random.below(table.size - 1)) % table.size,
  'seldom repeating': (table) => () =>
    table.draw(table.all.map((gesture) => (gesture === last(table.own) ? 0.3 : 1))),
  'win-stay lose-shift': (table) => () =>
    table.matrix[last(table.own)][last(table.other)] > 0
      ? last(table.own)
      : table.beat(last(table.other)),
  'evening out': (table) => () =>
    table.chance(0.3)
      ? table.any()
      : highest(recentCounts(table, 'own', 1000).map((n) => table.random.fraction() - n)),
  'keeping level': (table) => () => {
    const counts = recentCounts(table, 'own', Infinity);
    const rarest = counts.map((count) => Number(count === Math.min(...counts)));
    return table.chance(0.3) ? table.any() : table.draw(rarest);
  },
  'beat the rarest': (table) => () =>
    table.beat(highest(recentCounts(table, 'other', 1000).map((count) => -count))),
  'drifting copy': leaning((table) => last(table.other), 0.4, 0.05),
  'drifting sum': leaning((table) => last(table.own) + last(table.other), 0.4, 0.05),
  'steady sum': leaning((table) => last(table.own) + last(table.other), 0.6, 0.005),
  'every other throw': (table) => () =>
    table.own.length % 2 ? (last(table.own) + table.own.length) % table.size : table.any(),
  'random, then constant': (table) => () => (table.own.length < 500 ? table.any() : 1),
  random: (table) => table.any,
};
