import { sum } from './fractions.js';
import { among, type Matrix } from './matrix.js';
import type { Solution } from './proof.js';
import type { Steps } from './steps.js';

/**
 * A group, or module, is a set of gestures that every other gesture treats alike, as fire and water
 * treat rock, paper and scissors. It is a game within the game, and counts as one gesture outside.
 */
type Group = readonly number[];

/** Divides all the gestures into groups, unless that would leave a game as large as this one. */
export type Grouping = (matrix: Matrix) => Group[] | undefined;

/** Twins do the same against every gesture, and so tie with each other. */
export const byTwins: Grouping = (matrix) => {
  const families = new Map<string, Group>();
  matrix.forEach((row, gesture) => {
    const key = String.fromCharCode(...row);
    families.set(key, [...(families.get(key) ?? []), gesture]);
  });
  return ifSmaller(matrix, [...families.values()]);
};

/** Finds a group if there is any: it must lack gesture 0, or lack gesture 1, or hold both. */
export const byInnerGames: Grouping = (matrix) => {
  if (matrix.length < 3) return undefined;
  const allBut = (group: Group) => [...matrix.keys()].filter((gesture) => !group.includes(gesture));
  const beside = (group: Group) =>
    ifSmaller(matrix, [group, ...largestGroupsIn(matrix, allBut(group))]);
  return beside([0]) ?? beside([1]) ?? beside(smallestGroupAround(matrix, [0, 1]));
};

/**
 * Solves the game between the groups, then shares out each group's weight by the game within it.
 * Every equilibrium is made so, and strictly complementary parts make a strictly complementary whole.
 */
export function* solvingByGroups(
  matrix: Matrix,
  groups: readonly Group[],
  solving: (part: Matrix) => Steps<Solution>,
): Steps<Solution> {
  const leaders = groups.map(([first]) => first);
  const between = yield* solving(among(matrix, leaders));
  const thrown = [];
  for (const [index, group] of groups.entries()) {
    if (between.weights[index] === 0n) continue;
    const within = yield* solving(among(matrix, group));
    thrown.push({ group, within, share: between.weights[index], total: sum(within.weights) });
  }

  const multiple = [...new Set(thrown.map(({ total }) => total))].reduce((a, b) => a * b);
  const weights = matrix.map(() => 0n);
  for (const { group, within, share, total } of thrown) {
    group.forEach(
      (gesture, i) => (weights[gesture] = share * within.weights[i] * (multiple / total)),
    );
  }
  yield;
  return { weights, unique: between.unique && thrown.every(({ within }) => within.unique) };
}

function ifSmaller(matrix: Matrix, groups: Group[]): Group[] | undefined {
  return groups.length > 1 && groups.length < matrix.length ? groups : undefined;
}

function largestGroupsIn(matrix: Matrix, gestures: Group): Group[] {
  if (gestures.length === 0) return [];
  const outsider = whoTellsApart(matrix, gestures);
  if (outsider < 0) return [gestures];
  return [1, 0, -1]
    .map((outcome) => gestures.filter((gesture) => matrix[outsider][gesture] === outcome))
    .flatMap((part) => largestGroupsIn(matrix, part));
}

function smallestGroupAround(matrix: Matrix, gestures: Group): Group {
  const outsider = whoTellsApart(matrix, gestures);
  return outsider < 0 ? gestures : smallestGroupAround(matrix, [...gestures, outsider]);
}

/** The first other gesture that does not treat these alike, or -1. */
function whoTellsApart(matrix: Matrix, gestures: Group): number {
  const inside = new Set(gestures);
  return matrix.findIndex(
    (row, other) =>
      !inside.has(other) && gestures.some((gesture) => row[gesture] !== row[gestures[0]]),
  );
}
