import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { equilibriumOf, findEquilibrium } from '#domain/gestures/solver/equilibrium.js';
import * as make from './games.js';
import { anyMatrix, anyPayoffs, expectWidestEquilibrium, isOnlyEquilibrium } from './reference.js';

const { cyclic, gameOf, ladder, matrixOf, nested, randomMatrix, ring, sideBySide, withTwins } =
  make;
const solve = (matrix) => equilibriumOf(gameOf(matrix));
const allTies = (size) => matrixOf(size, () => 0);

describe('known answers', () => {
  const evenPoints = matrixOf(
    4,
    (a, b) =>
      [
        [0, 1, 1, -2],
        [0, 0, 2, -1],
        [0, 0, 0, 3],
      ][a][b],
  );
  const undercut = matrixOf(5, (a, b) => (b - a === 1 ? a + b + 2 : a - b));
  test.each([
    ['rock, paper, scissors and a well', make.WELL, [0, 1, 1, 1], true],
    ['four in a ring', ring(4), [1, 1, 1, 1], false],
    ['a gesture that beats all', ladder(4), [1, 0, 0, 0], true],
    ['two gestures', ladder(2), [1, 0], true],
    ['nothing but ties', allTies(3), [1, 1, 1], false],
    ['twins, which share equally', withTwins(cyclic(3), 4), [1, 2, 2, 1], false],
    ['twins that are never thrown', withTwins(make.WELL, 5), [0, 1, 1, 1, 0], true],
    ['rock wins double', make.rpsWith(2, 1, 1), [1, 2, 1], true],
    ['glico', make.rpsWith(3, 6, 6), [2, 1, 2], true],
    ['undercut', undercut, [10, 26, 13, 16, 1], true],
    ['points as far apart as they go', make.rpsWith(10_000, 1, 1), [1, 10_000, 1], true],
    ['a fair game with no ties and even points', evenPoints, [1, 1, 1, 1], false],
    ['fire and water twice over', nested(cyclic(3), 2), [1, 1, 1, 3, 3, 9, 9], true],
  ])('%s', (_, matrix, expected, unique) => {
    const weights = expected.map(BigInt);
    expect(solve(matrix)).toEqual({ weights, total: weights.reduce((a, b) => a + b), unique });
  });

  test('a fair game is played uniformly, even where it has other equilibria', () => {
    expect(solve(sideBySide(cyclic(3), allTies(2))).weights).toEqual([1n, 1n, 1n, 1n, 1n]);
  });
});

test('of 582 five-gesture games, 7 have one equilibrium that uses all five, 4 not uniform', () => {
  const orders = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((first) =>
          orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
        );
  const renamings = orders([0, 1, 2, 3, 4]);
  const seen = new Set();
  const answers = [];
  for (const matrix of make.allMatrices(5)) {
    if (seen.has(String(matrix))) continue;
    for (const order of renamings) seen.add(String(make.reordered(matrix, order)));
    const answer = solve(matrix);
    expectWidestEquilibrium(matrix, answer.weights);
    answers.push(answer);
  }
  const full = answers
    .filter(({ unique, weights }) => unique && !weights.includes(0n))
    .map(({ weights }) => weights.toSorted().join(''));

  expect(answers).toHaveLength(582);
  expect(full.sort()).toEqual(['11111', '11111', '11111', '11112', '11122', '11122', '11133']);
});

test('any game gets its widest equilibrium in lowest terms, and the truth about uniqueness', () => {
  const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
  const matrices = fc
    .tuple(fc.oneof(anyMatrix(30), anyPayoffs(24)), fc.constantFrom(0, 0, 1, 7))
    .map(([matrix, twins]) => withTwins(matrix, matrix.length + twins));
  fc.assert(
    fc.property(matrices, (matrix) => {
      const { weights, unique } = solve(matrix);
      expectWidestEquilibrium(matrix, weights);
      expect(weights.reduce(gcd)).toBe(1n);
      expect(unique).toBe(isOnlyEquilibrium(matrix, weights));
    }),
    { numRuns: 600 },
  );
});

test.each([
  ['a tournament of 255', randomMatrix(255, 1), true],
  ['101 with points up to 10,000', make.withPoints(randomMatrix(101, 1), 10_000), true],
  ['255 that mostly tie', randomMatrix(255, 1, 0.99), false],
  ['255 that all tie', allTies(255), false],
  ['255 twins of 40', withTwins(randomMatrix(40, 1), 255), false],
  ['a cycle of 255', cyclic(255), true],
  ['a ladder of 255', ladder(255), true],
  ['a ring of 254', ring(254), false],
  ['two tournaments side by side', sideBySide(randomMatrix(60, 1), randomMatrix(61, 2)), false],
  ['games within games', nested(randomMatrix(21, 1), 40), true],
  [
    'games within games, with a spoiler',
    make.withSpoiler(nested(randomMatrix(21, 1), 25), 1),
    true,
  ],
])('solves %s', (_, matrix, unique) => {
  const equilibrium = solve(matrix);
  expectWidestEquilibrium(matrix, equilibrium.weights);
  expect(equilibrium.unique).toBe(unique);
});

test('keeps a weight that is far too small for floating point', () => {
  const { weights, total } = solve(nested(cyclic(3), 50));
  expect([weights[0], total]).toEqual([1n, 3n ** 51n]);
});

test('refuses to return an answer that fails its check', () => {
  const bothWin = [
    [0, 1],
    [1, 0],
  ];
  expect(() => solve(bothWin)).toThrow('failed its own check');
});

describe('solving in steps', () => {
  test('pauses often in a large game, and is remembered afterwards', () => {
    const game = gameOf(randomMatrix(101, 1));
    expect([...findEquilibrium(game)].length).toBeGreaterThan(20);
    expect(findEquilibrium(game).next()).toEqual({ done: true, value: equilibriumOf(game) });
    expect(equilibriumOf(game)).toBe(equilibriumOf(game));
  });

  test('can be abandoned half way', () => {
    const game = gameOf(randomMatrix(41, 1));
    const steps = findEquilibrium(game);
    for (let step = 0; step < 5; step++) expect(steps.next().done).toBe(false);
    expect(equilibriumOf(game)).toEqual(solve(game.matrix));
  });
});
