import type { Matrix } from './matrix.js';

export interface Solution {
  /** How often to throw each gesture, in proportion. */
  readonly weights: readonly bigint[];
  /** Whether the game has no other equilibrium. */
  readonly unique: boolean;
}

/**
 * Whether the weights are a strictly complementary equilibrium: every gesture is either thrown and
 * breaks even against them, or not thrown and loses to them. Nothing wins, so it is an equilibrium;
 * and no equilibrium can throw a gesture that loses to another, so it throws all that any does.
 */
export function isWidestEquilibrium(matrix: Matrix, weights: readonly bigint[]): boolean {
  return matrix.every((row, gesture) => {
    let score = 0n;
    for (let other = 0; other < row.length; other++) {
      if (row[other] > 0) score += weights[other];
      else if (row[other] < 0) score -= weights[other];
    }
    return weights[gesture] > 0n ? score === 0n : weights[gesture] === 0n && score < 0n;
  });
}
