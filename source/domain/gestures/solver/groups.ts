import type { Payoffs } from '../game.js';
import { sum, type Solution } from './proof.js';
import type { Steps } from './steps.js';

/**
 * A group, or module, is a set of gestures that every other gesture treats alike, as fire and water
 * treat rock, paper and scissors. It is a game within the game, and counts as one gesture outside.
 */
type Group = readonly number[];

/** Divides the gestures into groups, or gives nothing if that would not make the game smaller. */
export type Grouping = (matrix: Payoffs) => Group[] | undefined;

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
export function* solveByGroups(
  matrix: Payoffs,
  groups: readonly Group[],
  solvePart: (part: Payoffs) => Steps<Solution>,
): Steps<Solution> {
  const representatives = groups.map(([first]) => first);
  const between = yield* solvePart(subgame(matrix, representatives));
  const thrown = [];
  for (const [index, group] of groups.entries()) {
    if (between.weights[index] === 0n) continue;
    const within = yield* solvePart(subgame(matrix, group));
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

function subgame(matrix: Payoffs, gestures: Group): Payoffs {
  return gestures.map((row) => gestures.map((column) => matrix[row][column]));
}

function ifSmaller(matrix: Payoffs, groups: Group[]): Group[] | undefined {
  return groups.length > 1 && groups.length < matrix.length ? groups : undefined;
}

function largestGroupsIn(matrix: Payoffs, gestures: Group): Group[] {
  if (gestures.length === 0) return [];
  const splitter = findSplitter(matrix, gestures);
  if (splitter < 0) return [gestures];
  return [1, 0, -1]
    .map((outcome) => gestures.filter((gesture) => matrix[splitter][gesture] === outcome))
    .flatMap((part) => largestGroupsIn(matrix, part));
}

function smallestGroupAround(matrix: Payoffs, gestures: Group): Group {
  const splitter = findSplitter(matrix, gestures);
  return splitter < 0 ? gestures : smallestGroupAround(matrix, [...gestures, splitter]);
}

/** The first gesture outside these that does better against one of them than another, or -1. */
function findSplitter(matrix: Payoffs, gestures: Group): number {
  const inside = new Set(gestures);
  return matrix.findIndex(
    (row, other) =>
      !inside.has(other) && gestures.some((gesture) => row[gesture] !== row[gestures[0]]),
  );
}
