import { builtInKeeper } from '#features/games/built-in.js';
import { cyclic, gameOf, ladder, matrixOf, randomMatrix, ring } from '../solver/games.js';

const keeper = builtInKeeper();
export const builtIn = (id) => keeper.get(id);
export const MAIN_GAMES = ['rps', 'rpskl', 'rpsfw', 'rpmfw'].map(builtIn);

/** The game in which a wins `payoffs[a][b]` points against b. */
const withPoints = (payoffs) => ({
  ...gameOf(payoffs.map((row) => row.map(Math.sign))),
  payoffs,
});

/** Rock, paper and scissors, with the points that each wins. */
export const weightedRps = (rock, paper, scissors) =>
  withPoints([
    [0, -paper, rock],
    [paper, 0, -scissors],
    [-rock, scissors, 0],
  ]);

export const EVERY_KIND_OF_GAME = Object.entries({
  rps: builtIn('rps'),
  rpmfw: builtIn('rpmfw'),
  'two gestures': gameOf(ladder(2)),
  'three in a ladder': gameOf(ladder(3)),
  'nothing but ties': gameOf(matrixOf(3, () => 0)),
  'a ring of four': gameOf(ring(4)),
  'a random game with ties': gameOf(randomMatrix(12, 1, 0.3)),
  'wins of 3, 6 and 6 points': weightedRps(3, 6, 6),
  'wins of 1 and 10,000 points': weightedRps(10_000, 1, 1),
  '255 gestures': gameOf(cyclic(255)),
});
