import type { Payoffs } from '../game.js';

export interface Solution {
  /** How often to throw each gesture, in proportion. */
  readonly weights: readonly bigint[];
  /** Whether the game has no other equilibrium. */
  readonly unique: boolean;
}

/**
 * Whether the weights are a strictly complementary equilibrium: every gesture is either thrown and
 * breaks even against them, or not thrown and loses to them. Nothing beats them, so they are an
 * equilibrium. No equilibrium throws a gesture that loses to them, so none throws more gestures.
 */
export function isStrictlyComplementary(payoffs: Payoffs, weights: readonly bigint[]): boolean {
  return payoffs.every((row, gesture) => {
    const score = scoreAgainst(weights, row);
    return weights[gesture] > 0n ? score === 0n : weights[gesture] === 0n && score < 0n;
  });
}

/** The points of a gesture with these payoffs, if each opponent is met as often as its weight. */
export function scoreAgainst(weights: readonly bigint[], row: Payoffs[number]): bigint {
  return row.reduce((total, payoff, other) => total + BigInt(payoff) * weights[other], 0n);
}

export function bigSum(values: readonly bigint[]): bigint {
  return values.reduce((total, value) => total + value, 0n);
}

/** The smallest whole numbers in the same proportions. None may be negative. */
export function lowestTerms(weights: readonly bigint[]): bigint[] {
  const divisor = weights.reduce((a, b) => {
    while (b !== 0n) [a, b] = [b, a % b];
    return a;
  });
  return weights.map((weight) => weight / divisor);
}
