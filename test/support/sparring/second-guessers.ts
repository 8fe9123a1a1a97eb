// Strong bots in the manner of Iocaine Powder and Greenberg, written from the idea alone: predict
// both sides in many ways, second-guess each prediction twice, and follow what has been winning.
import { wary } from './adaptive.js';
import { counter, highest, matcher, recentCounts, selector } from './parts.js';

const WATCHED = ['own', 'other', 'both'];

// A predictor gives two guesses: the opponent's next throw, and the bot's own as others see it.
const matches = (options) => (table) =>
  WATCHED.map((watched) => {
    const match = matcher(table, watched, options);
    return () => {
      const at = match();
      return [table.other[at] ?? table.any(), table.own[at] ?? table.any()];
    };
  });

const frequencies = (lengths) => (table) =>
  lengths.map(
    (length) => () => ['other', 'own'].map((side) => highest(recentCounts(table, side, length))),
  );

const contexts = (orders, memory) => (table) =>
  WATCHED.flatMap((watched) =>
    orders.map((order) => {
      const sides = ['other', 'own'].map((side) =>
        counter(table, { watched, side, order, memory }),
      );
      return () => sides.map((count) => highest(count()));
    }),
  );

const guessing = (table) => [() => [table.any(), table.any()]];

const secondGuesser = (kinds, memories, options) => (table) => {
  const predictors = kinds.flatMap((kind) => kind(table));
  const selectors = memories.map((memory) => selector(table, memory, options));
  const chief = selector(table, 1);
  const { beat } = table;
  return () => {
    const suggestions = [];
    for (const predict of predictors) {
      const [theirs, own] = predict();
      for (const gesture of [beat(theirs), beat(beat(own))]) {
        suggestions.push(gesture, beat(beat(gesture)), beat(beat(beat(beat(gesture)))));
      }
    }
    return chief(selectors.map((select) => select(suggestions)));
  };
};

const iocaine = secondGuesser(
  [guessing, matches(), matches({ longest: 5 }), frequencies([1000, 100, 10, 5, 2, 1])],
  [1, 0.99, 0.9, 0.8, 0.5, 0],
);

export const SECOND_GUESSERS = {
  'like Iocaine': iocaine,
  'like Iocaine, wary': wary(iocaine, 20),
  'like Greenberg': secondGuesser(
    [guessing, matches({ longest: 20 }), contexts([1, 2, 3], 1), frequencies([1000, 50, 5])],
    [1, 0.98, 0.95, 0.85],
  ),
  'second-guessing matcher': secondGuesser([matches()], [0.98]),
  'second-guessing counter': secondGuesser([contexts([0, 1, 2], 0.9)], [0.95]),
  'second-guessing, fickle': secondGuesser([matches(), frequencies([3, 1])], [1], {
    dropOnLoss: true,
  }),
};
