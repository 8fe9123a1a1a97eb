import { expect, test } from 'vitest';
import { analysisOf } from '#domain/gestures/solver/analysis.js';
import { asText } from '#report/text.js';
import { analysisReport, findings, whyNeverThrown } from '#features/analysis/report/analysis.js';
import {
  cyclic,
  gameOf,
  ladder,
  matrixOf,
  ring,
  randomMatrix,
  rpsWith,
  WELL,
} from '../../../domain/gestures/solver/games.js';

const said = (game) => findings(game, analysisOf(game)).join('\n');
const textOf = (game) => asText(analysisReport(game, analysisOf(game), false));

test.each([
  ['a fair game', cyclic(3), /^Fair: .*\nBalanced: .*\nThis is the only equilibrium/],
  ['a balanced game', cyclic(3), 'It cannot win either'],
  ['one cycle', cyclic(3), 'The game holds 1 three-gesture cycle.'],
  ['no cycle', ring(4), 'No three gestures make a cycle.'],
  ['many equilibria', ring(4), 'There are many equilibria.'],
  ['the best reply', ladder(3), 'uniform play is g0, which gains 2/3 of a win a throw'],
  ['a gain in points', rpsWith(2, 1, 1), /win more points than .* gains 1\/3 of a point a throw/],
  ['a gain of a point', rpsWith(3, 6, 6), 'gains 1 point a throw'],
  ['a gain of several', rpsWith(6, 1, 1), 'gains 5/3 points a throw'],
  ['fairness in points', rpsWith(2, 2, 2), 'Fair: each gesture wins as many points as it loses'],
  ['one useless gesture', ladder(2), 'Not balanced: g1 is never worth throwing.'],
  ['two', ladder(3), 'g1 and g2 are never worth throwing.'],
  ['too many to name', ladder(30), 'g6, g7 and 22 others are never worth throwing.'],
  ['an unbalanced game', ladder(3), 'ahead only if the other side throws what is never worth'],
  ['nothing but ties', matrixOf(3, () => 0), 'Every throw is a tie, so no round can end.'],
])('the findings tell of %s', (_, matrix, expected) => {
  expect(said(gameOf(matrix))).toMatch(expected);
});

test('a useless gesture is told what it loses, and what outclasses it', () => {
  const game = { ...gameOf(WELL, ['rocks', 'paper', 'scissors', 'well']), plural: [true] };
  expect(whyNeverThrown(game, analysisOf(game), 0)).toBe(
    'rocks lose 1/3 of a win a throw against best play, and well is at least as good against everything.',
  );
});

test('a loss with a long fraction is rounded, unless it is asked for exactly', () => {
  const game = gameOf(randomMatrix(101, 1));
  const analysis = analysisOf(game);
  const [useless] = analysis.neverThrow;
  const [part, whole] = analysis.earnings[useless].slice(1).split('/');
  expect(whyNeverThrown(game, analysis, useless)).toContain(`about ${(part / whole).toFixed(3)} `);
  expect(whyNeverThrown(game, analysis, useless, true)).toContain(`loses ${part}/${whole} `);
});

test('a plural name takes a plural verb', () => {
  const game = { ...gameOf(ladder(2), ['rock', 'scissors']), plural: [false, true] };
  expect(said(game)).toContain('scissors are never worth throwing');
});

test('wide names keep the columns straight', () => {
  expect(textOf(gameOf(ladder(2), ['石', 'abc'])).slice(2, 4)).toEqual([
    '  石   100%  1',
    '  abc    0%  0',
  ]);
});

test('a game that could be mended is pointed to balance', () => {
  expect(textOf(gameOf(ladder(3))).at(-1)).toMatch(/^throwdown balance .* balanced\.$/);
  expect(textOf(gameOf(rpsWith(2, 1, 1))).at(-1)).toMatch(/^throwdown balance .* fair\.$/);
});

test('only the first few cycles are listed', () => {
  expect(textOf(gameOf(cyclic(7))).slice(-2)).toEqual(['  g0 > g3 > g5 > g0', '  and 9 more']);
});
