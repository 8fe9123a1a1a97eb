import { seededRandom } from '#domain/random.js';

/** The matrix in which `outcome(a, b)` says how a does against each later gesture b. */
export function matrixOf(size, outcome) {
  const matrix = Array.from({ length: size }, () => Array(size).fill(0));
  for (let a = 0; a < size; a++) {
    for (let b = a + 1; b < size; b++) {
      matrix[a][b] = outcome(a, b);
      matrix[b][a] = 0 - matrix[a][b];
    }
  }
  return matrix;
}

/** The game with these payoffs. It has points if any of them is more than 1. */
export function gameOf(payoffs, gestures = payoffs.map((_, index) => `g${index}`)) {
  const matrix = payoffs.map((row) => row.map(Math.sign));
  const plural = gestures.map(() => false);
  const verbs = matrix.map((row) => row.map(() => undefined));
  const about = { kind: 'gestures', id: 'test', name: 'Test', description: '' };
  const hasPoints = payoffs.some((row) => row.some((payoff) => payoff > 1));
  return { ...about, gestures, plural, matrix, verbs, ...(hasPoints && { payoffs }) };
}

/** The same wins, each worth from 1 to `most` points. */
export function withPoints(matrix, most, seed = 1) {
  const random = seededRandom(seed);
  return matrixOf(matrix.length, (a, b) => matrix[a][b] * (1 + random.below(most)));
}

/** Each pair ties with probability `ties`; otherwise a coin says who wins. */
export function randomMatrix(size, seed, ties = 0) {
  const random = seededRandom(seed);
  return matrixOf(size, () => (random.fraction() < ties ? 0 : 2 * random.below(2) - 1));
}

/** Each of an odd number of gestures beats the next half. */
export const cyclic = (size) => matrixOf(size, (a, b) => (b - a < size / 2 ? 1 : -1));

/** Each gesture beats the next, and ties with all but its neighbours. */
export const ring = (size) =>
  matrixOf(size, (a, b) => (b === a + 1 ? 1 : b - a === size - 1 ? -1 : 0));

/** Rock, paper, scissors and a well, which beats rock and scissors. */
export const WELL = [
  [0, -1, 1, -1],
  [1, 0, -1, 1],
  [-1, 1, 0, -1],
  [1, -1, 1, 0],
];

/** Rock, paper and scissors, with these points for their wins. */
export const rpsWith = (rock, paper, scissors) =>
  matrixOf(3, (a, b) => (b - a === 2 ? rock : -[paper, scissors][a]));

/** Each gesture beats all later ones. */
export const ladder = (size) => matrixOf(size, () => 1);

/** The game grown to `size` gestures, by adding twins of those it has. */
export const withTwins = (matrix, size) =>
  matrixOf(size, (a, b) => matrix[a % matrix.length][b % matrix.length]);

/** Games played side by side: gestures of different ones tie. */
export const sideBySide = (left, right) =>
  matrixOf(left.length + right.length, (a, b) => {
    if (b < left.length) return left[a][b];
    return a < left.length ? 0 : right[a - left.length][b - left.length];
  });

/**
 * Adds a fire that beats everything so far and a water that beats only that fire, `depth` times.
 * Each time, all the gestures so far are thrown a third as often.
 */
export const nested = (core, depth) =>
  matrixOf(core.length + 2 * depth, (a, b) => {
    if (b < core.length) return core[a][b];
    const isFire = (b - core.length) % 2 === 0;
    return isFire || a === b - 1 ? -1 : 1;
  });

/**
 * Adds a gesture that loses to the last fire and water, and treats the rest at random. It is never
 * worth throwing, but it leaves no game within the game to be solved apart.
 */
export function withSpoiler(matrix, seed) {
  const random = seededRandom(seed);
  const size = matrix.length;
  return matrixOf(size + 1, (a, b) => {
    if (b < size) return matrix[a][b];
    return a >= size - 2 ? 1 : random.below(3) - 1;
  });
}

/** The same game with its gestures in another order. */
export const reordered = (matrix, order) => order.map((a) => order.map((b) => matrix[a][b]));

/** Every game of this size: 3 outcomes for each pair. */
export function* allMatrices(size) {
  for (let code = 0; code < 3 ** ((size * (size - 1)) / 2); code++) {
    let place = 0;
    yield matrixOf(size, () => (Math.floor(code / 3 ** place++) % 3) - 1);
  }
}

export function ruleFileOf(matrix) {
  const { gestures, payoffs } = gameOf(matrix);
  const beats = gestures.map((name, a) => [name, gestures.filter((_, b) => matrix[a][b] > 0)]);
  const file = { gestures, beats: Object.fromEntries(beats), unlisted: 'tie' };
  if (!payoffs) return JSON.stringify(file);
  const pointsOf = (row) => row.flatMap((points, b) => (points > 1 ? [[gestures[b], points]] : []));
  const points = gestures.map((name, a) => [name, Object.fromEntries(pointsOf(payoffs[a]))]);
  return JSON.stringify({ version: 2, ...file, points: Object.fromEntries(points) });
}
