import type { Matrix } from './matrix.js';
import type { Steps } from './steps.js';

/** Each gesture beats the next, and the last beats the first. */
export type Cycle = readonly [number, number, number];

/** Every three-gesture cycle once, lazily, each from its earliest gesture. */
export function* cyclesIn(matrix: Matrix): Generator<Cycle, void> {
  for (const first of matrix.keys()) {
    const { victims, victors } = laterOpponents(matrix, first);
    for (const second of victims) {
      for (const third of victors) if (matrix[second][third] > 0) yield [first, second, third];
    }
  }
}

/** There can be 690,880, so they are counted without being made. */
export function* countingCycles(matrix: Matrix): Steps<number> {
  let count = 0;
  for (const first of matrix.keys()) {
    const { victims, victors } = laterOpponents(matrix, first);
    for (const second of victims) count += winsAgainst(matrix[second], victors);
    if (first % 16 === 0) yield;
  }
  return count;
}

function winsAgainst(row: Matrix[number], opponents: readonly number[]): number {
  return opponents.reduce((wins, opponent) => wins + ((row[opponent] + 1) >> 1), 0);
}

function laterOpponents(matrix: Matrix, gesture: number) {
  const later = [...matrix.keys()].slice(gesture + 1);
  return {
    victims: later.filter((other) => matrix[gesture][other] > 0),
    victors: later.filter((other) => matrix[gesture][other] < 0),
  };
}
