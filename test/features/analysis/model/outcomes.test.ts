import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyChanges } from '#domain/gestures/changes.js';
import { equilibriumOf } from '#domain/gestures/solver/equilibrium.js';
import { finish } from '#domain/steps.js';
import { adviceFor, advise } from '#features/analysis/model/advice.js';
import { findAllFewest } from '#features/analysis/model/exhaustive.js';
import { searchForChanges } from '#features/analysis/model/search.js';
import {
  cyclic,
  gameOf,
  ladder,
  randomMatrix,
  rpsWith,
  WELL,
  withPoints,
} from '../../../domain/gestures/solver/games.js';
import {
  anyMatrix,
  anyPayoffs,
  expectWidestEquilibrium,
} from '../../../domain/gestures/solver/reference.js';

function changed(payoffs, changes) {
  const copy = structuredClone(payoffs);
  for (const { gesture, against, outcome } of changes) {
    [copy[gesture][against], copy[against][gesture]] = [outcome, 0 - outcome];
  }
  return copy;
}

const isBalanced = (payoffs) => !equilibriumOf(gameOf(payoffs)).weights.includes(0n);

/** Solves the game after every set of no changes, then of one, and so on. */
function bruteForce(payoffs) {
  const place = ({ gesture, against }) => gesture * payoffs.length + against;
  const all = payoffs
    .flatMap((row, gesture) =>
      row.flatMap((_, against) => [1, -1, 0].map((outcome) => ({ gesture, against, outcome }))),
    )
    .filter(({ gesture: a, against: b, outcome }) => a < b && outcome !== Math.sign(payoffs[a][b]));
  for (let sets = [[]]; ;) {
    const found = sets.filter((changes) => isBalanced(changed(payoffs, changes)));
    if (found.length > 0) return found;
    sets = sets.flatMap((set) =>
      all
        .filter((next) => set.every((made) => place(made) < place(next)))
        .map((next) => [...set, next]),
    );
  }
}

/** The suggestions, once each is seen to make real changes that balance the game. */
function soundSuggestions(payoffs, advice = adviceFor(gameOf(payoffs))) {
  for (const { changes, analysis } of advice.outcomes) {
    const after = changed(payoffs, changes);
    const differences = after.flatMap((row, a) =>
      row.filter((cell, b) => Math.sign(cell) !== Math.sign(payoffs[a][b])),
    );
    expect(differences).toHaveLength(2 * changes.length);
    expectWidestEquilibrium(after, analysis.weights);
    expect(analysis.weights).not.toContain(0n);
  }
  return advice.outcomes;
}

describe('up to 7 gestures', () => {
  test('finds the same smallest sets of changes as brute force', () => {
    fc.assert(
      fc.property(fc.oneof(anyMatrix(5), anyPayoffs(4)), (payoffs) => {
        expect(finish(findAllFewest(payoffs))).toEqual(bruteForce(payoffs));
      }),
      { numRuns: 50 },
    );
  });

  test.each([
    ['6', randomMatrix(6, 2)],
    ['7', randomMatrix(7, 2)],
    ['7 that often tie', randomMatrix(7, 1, 0.7)],
    ['7 with points', withPoints(randomMatrix(7, 2), 5)],
  ])('and does so for a game of %s', (_, payoffs) => {
    expect(finish(findAllFewest(payoffs))).toEqual(bruteForce(payoffs));
  });

  test('a balanced game needs nothing', () => {
    expect(adviceFor(gameOf(cyclic(7)))).toEqual({
      balanced: true,
      fair: true,
      outcomes: [],
      fewest: true,
      points: [],
    });
  });

  test('any of three ties makes rock worth throwing beside the well', () => {
    expect(soundSuggestions(WELL).map(({ changes }) => changes)).toEqual([
      [{ gesture: 0, against: 1, outcome: 0 }],
      [{ gesture: 2, against: 3, outcome: 0 }],
      [{ gesture: 0, against: 3, outcome: 0 }],
    ]);
  });

  test('suggests the best five: a unique best play first, and then an even one', () => {
    const rank = ({ unique, weights, total }) =>
      Number(unique) + Math.min(...weights.map(Number)) / Number(total);
    for (let seed = 0; seed < 12; seed++) {
      const payoffs = randomMatrix(7, seed, 0.4);
      const ranks = finish(findAllFewest(payoffs))
        .filter((changes) => changes.length > 0)
        .map((changes) => rank(equilibriumOf(gameOf(changed(payoffs, changes)))));
      expect(soundSuggestions(payoffs).map(({ analysis }) => rank(analysis))).toEqual(
        ranks.sort((a, b) => b - a).slice(0, 5),
      );
    }
  });

  test('the fewest are proved', () => {
    expect(adviceFor(gameOf(ladder(7)))).toMatchObject({
      fewest: true,
      outcomes: [{ changes: { length: 3 } }],
    });
  });
});

describe('above 7 gestures', () => {
  test('the search, tried on a game small enough to know, finds the fewest', () => {
    const payoffs = withPoints(ladder(7), 3);
    const fewest = finish(findAllFewest(payoffs));
    expect(fewest[0].length).toBeGreaterThan(2);
    const found = finish(searchForChanges(payoffs, [1, 2, 3, 4, 5, 6]));
    expect(fewest).toContainEqual(found.find((changes) => isBalanced(changed(payoffs, changes))));
  });

  const upsets = [
    [0, 2],
    [1, 5],
    [3, 7],
  ].map(([gesture, against]) => ({ gesture, against, outcome: -1 }));
  test.each([
    ['RPS-25 with three outcomes reversed', changed(cyclic(25), upsets), 3],
    ['a pecking order', ladder(24), 12],
    ['an even game with points', withPoints(randomMatrix(14, 1), 100, 5), 20],
  ])('mends %s, and does not claim the fewest', (_, payoffs, most) => {
    const game = gameOf(payoffs);
    expect([...advise(game)].length).toBeGreaterThan(100);
    expect(soundSuggestions(payoffs, adviceFor(game))[0].changes.length).toBeLessThanOrEqual(most);
    expect(adviceFor(game).fewest).toBe(false);
  });

  test('two changes are not claimed to be the fewest, since one was not ruled out', () => {
    const advice = adviceFor(gameOf(changed(cyclic(25), upsets.slice(0, 2))));
    expect(advice.outcomes[0].changes).toHaveLength(2);
    expect(advice.fewest).toBe(false);
  });

  test('one change is known to be the fewest', () => {
    expect(adviceFor(gameOf(changed(cyclic(9), upsets.slice(0, 1))))).toMatchObject({
      fewest: true,
      outcomes: expect.arrayContaining([expect.objectContaining({ changes: [expect.anything()] })]),
    });
  });
});

describe('applying changes', () => {
  const verbs = [
    [undefined, undefined, 'crushes'],
    ['covers', undefined, undefined],
    [undefined, 'cut', undefined],
  ];
  const game = { ...gameOf(rpsWith(2, 1, 1)), verbs };

  test('a new outcome drops the verb and the points of the old', () => {
    const before = structuredClone(game);
    const after = applyChanges(game, [{ gesture: 0, against: 2, outcome: 0 }]);
    expect(after).toStrictEqual({
      ...gameOf(rpsWith(0, 1, 1)),
      verbs: verbs.with(0, [undefined, undefined, undefined]),
    });
    expect(game).toEqual(before);
  });

  test('new points keep the verb', () => {
    expect(applyChanges(game, [{ winner: 1, loser: 0, points: 7 }])).toStrictEqual({
      ...gameOf(rpsWith(2, 7, 1)),
      verbs,
    });
  });
});
