import { groupBy } from '#domain/group-by.js';
import type { Steps } from '#domain/steps.js';
import type { Payoffs } from '../game.js';
import { bigSum, type Solution } from './proof.js';

/**
 * A group, or module, is a set of gestures that every other gesture treats alike, as fire and water
 * treat rock, paper and scissors. It is a game within the game, and counts as one gesture outside.
 */
type Group = readonly number[];

/** Divides the gestures into groups, or gives nothing if that would not make the game smaller. */
export type Grouping = (payoffs: Payoffs) => Group[] | undefined;

/** Twins do the same against every gesture, and so tie with each other. */
export const byTwins: Grouping = (payoffs) => {
  const families = groupBy(payoffs.keys(), (gesture) => String.fromCharCode(...payoffs[gesture]));
  return ifSmaller(payoffs, [...families.values()]);
};

/** Finds a group if there is any: it must lack gesture 0, or lack gesture 1, or hold both. */
export const byInnerGames: Grouping = (payoffs) => {
  if (payoffs.length < 3) return undefined;
  const allBut = (group: Group) =>
    [...payoffs.keys()].filter((gesture) => !group.includes(gesture));
  const beside = (group: Group) =>
    ifSmaller(payoffs, [group, ...largestGroupsIn(payoffs, allBut(group))]);
  return beside([0]) ?? beside([1]) ?? beside(smallestGroupAround(payoffs, [0, 1]));
};

/**
 * Solves the game between the groups, then shares out each group's weight by the game within it.
 * Every equilibrium is made so, and strictly complementary parts make a strictly complementary whole.
 */
export function* solveByGroups(
  payoffs: Payoffs,
  groups: readonly Group[],
  solvePart: (part: Payoffs) => Steps<Solution>,
): Steps<Solution> {
  const representatives = groups.map(([first]) => first);
  const between = yield* solvePart(subgame(payoffs, representatives));
  const thrown = [];
  for (const [index, group] of groups.entries()) {
    if (between.weights[index] === 0n) continue;
    const within = yield* solvePart(subgame(payoffs, group));
    thrown.push({ group, within, share: between.weights[index], total: bigSum(within.weights) });
  }

  const multiple = [...new Set(thrown.map(({ total }) => total))].reduce((a, b) => a * b);
  const weights = payoffs.map(() => 0n);
  for (const { group, within, share, total } of thrown) {
    group.forEach(
      (gesture, i) => (weights[gesture] = share * within.weights[i] * (multiple / total)),
    );
  }
  yield;
  return { weights, unique: between.unique && thrown.every(({ within }) => within.unique) };
}

function subgame(payoffs: Payoffs, gestures: Group): Payoffs {
  return gestures.map((row) => gestures.map((column) => payoffs[row][column]));
}

function ifSmaller(payoffs: Payoffs, groups: Group[]): Group[] | undefined {
  return groups.length > 1 && groups.length < payoffs.length ? groups : undefined;
}

function largestGroupsIn(payoffs: Payoffs, gestures: Group): Group[] {
  if (gestures.length === 0) return [];
  const splitter = findSplitter(payoffs, gestures);
  if (splitter < 0) return [gestures];
  return [...new Set(gestures.map((gesture) => payoffs[splitter][gesture]))]
    .sort((a, b) => b - a)
    .map((payoff) => gestures.filter((gesture) => payoffs[splitter][gesture] === payoff))
    .flatMap((part) => largestGroupsIn(payoffs, part));
}

function smallestGroupAround(payoffs: Payoffs, gestures: Group): Group {
  const splitter = findSplitter(payoffs, gestures);
  return splitter < 0 ? gestures : smallestGroupAround(payoffs, [...gestures, splitter]);
}

/** The first gesture outside these that does better against one of them than another, or -1. */
function findSplitter(payoffs: Payoffs, gestures: Group): number {
  const inside = new Set(gestures);
  return payoffs.findIndex(
    (row, other) =>
      !inside.has(other) && gestures.some((gesture) => row[gesture] !== row[gestures[0]]),
  );
}
