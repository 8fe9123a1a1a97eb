import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analysisOf, cyclesIn } from '#domain/gestures/solver/analysis.js';
import { builtInKeeper } from '#features/games/built-in.js';
import { cyclic, gameOf, ladder, nested, rpsWith, WELL } from './games.js';
import { anyMatrix } from './reference.js';

test.each([
  ['rps', '1 1 1', 1, '0', 'rock paper scissors'],
  ['rpskl', '1 1 1 1 1', 5, '0', 'rock paper scissors spock lizard'],
  ['rpsfw', '1 1 1 3 3', 4, '2/5', 'fire'],
  ['rpmfw', '1 1 1 2 2', 3, '1/5', 'fire'],
])('%s is played %s and holds %i cycles', (id, weights, cycles, gain, replies) => {
  const game = builtInKeeper().get(id);
  const analysis = analysisOf(game);
  const named = analysis.againstUniform.replies.map((gesture) => game.gestures[gesture]);

  expect(analysis.weights.join(' ')).toBe(weights);
  expect(analysis).toMatchObject({ cycles, unique: true, balanced: true, fair: gain === '0' });
  expect([analysis.againstUniform.gain, named.join(' ').toLowerCase()]).toEqual([gain, replies]);
});

test.each([7, 9, 11, 15, 25, 101])('RPS-%i is fair, and holds n(n² - 1)/24 cycles', (n) => {
  expect(analysisOf(builtInKeeper().get(`rps${n}`))).toMatchObject({
    probabilities: Array(n).fill(`1/${n}`),
    fair: true,
    unique: true,
    cycles: (n * (n * n - 1)) / 24,
  });
});

test('a gesture that beats all is the only one worth throwing', () => {
  expect(analysisOf(gameOf(ladder(4)))).toMatchObject({
    probabilities: ['1', '0', '0', '0'],
    shares: [1, 0, 0, 0],
    balanced: false,
    neverThrow: [1, 2, 3],
    againstUniform: { replies: [0], gain: '3/4' },
    cycles: 0,
  });
});

test('a useless gesture is outclassed by one that is worth throwing, if there is one', () => {
  expect(analysisOf(gameOf(WELL))).toMatchObject({
    earnings: ['-1/3', '0', '0', '0'],
    outclassedBy: [3, undefined, undefined, undefined],
  });
  expect(analysisOf(gameOf(ladder(3))).outclassedBy).toEqual([undefined, 0, 0]);
});

test('earnings and outclassing agree with the table', () => {
  fc.assert(
    fc.property(anyMatrix(7), (matrix) => {
      const { shares, earnings, outclassedBy } = analysisOf(gameOf(matrix));
      matrix.forEach((row, gesture) => {
        const [part, whole = 1] = earnings[gesture].split('/');
        expect(part / whole).toBeCloseTo(row.reduce((sum, it, at) => sum + it * shares[at], 0));
        const better = [...matrix.keys()].filter(
          (other) => other !== gesture && matrix[other].every((it, at) => it >= row[at]),
        );
        const expected = shares[gesture] === 0 && better.length > 0 ? better : [undefined];
        expect(expected).toContain(outclassedBy[gesture]);
      });
    }),
  );
});

test('fairness and the gain against uniform play are in points, and cycles are not', () => {
  expect(analysisOf(gameOf(rpsWith(3, 6, 6)))).toMatchObject({
    fair: false,
    againstUniform: { replies: [2], gain: '1' },
    cycles: 1,
  });
  expect(analysisOf(gameOf(rpsWith(4, 4, 4))).fair).toBe(true);
});

test('the rarest throw still has a share', () => {
  const { shares } = analysisOf(gameOf(nested(cyclic(3), 40)));
  expect(shares[0] * 3 ** 41).toBeCloseTo(1, 10);
});

test('every cycle is listed once, and counted', () => {
  fc.assert(
    fc.property(anyMatrix(10), (matrix) => {
      const all = [...matrix.keys()];
      const cycles = all
        .flatMap((a) => all.flatMap((b) => all.map((c) => [a, b, c])))
        .filter(([a, b, c]) => a < b && a < c && matrix[a][b] + matrix[b][c] + matrix[c][a] === 3);
      expect([...cyclesIn(matrix)]).toEqual(cycles);
      expect(analysisOf(gameOf(matrix)).cycles).toBe(cycles.length);
    }),
  );
});
