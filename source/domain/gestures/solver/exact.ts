import type { Matrix } from './matrix.js';
import { isWidestEquilibrium, type Solution } from './proof.js';
import type { Steps } from './steps.js';
import { Tableau } from './tableau.js';

/** What the smallest free weight is rounded to. Coarse comes first: it gives simpler fractions. */
const SCALES = [1, 2, 3, 4, 6, 12, 60, 1e3, 1e6, 1e12];

/** `denominator × weight[gesture] = Σ factor × weight[other]`, over gestures eliminated later. */
interface Equation {
  readonly gesture: number;
  readonly denominator: bigint;
  readonly terms: readonly (readonly [other: number, factor: bigint])[];
}

/**
 * The exact equilibrium that an estimate points to, proved; or nothing if the estimate was wrong.
 *
 * The gestures thrown must all break even, so their weights lie in the null space of the game
 * among themselves. Around a strictly complementary equilibrium all of that space is equilibria,
 * so there is just one exactly when elimination leaves just one weight free.
 */
export function* confirming(
  matrix: Matrix,
  estimate: readonly number[],
): Steps<Solution | undefined> {
  const support = [...estimate.keys()].filter((gesture) => estimate[gesture] > 0);
  const { equations, free, denominator } = yield* eliminating(matrix, support);
  const smallest = Math.min(...free.map((gesture) => estimate[gesture]));
  const unique = free.length === 1;

  for (const scale of free.length > 1 ? SCALES : [1]) {
    const weights = matrix.map(() => 0n);
    for (const gesture of free) {
      // Multiples of the last denominator make every other weight whole.
      weights[gesture] = denominator * BigInt(Math.round((estimate[gesture] / smallest) * scale));
    }
    for (const { gesture, denominator, terms } of equations.toReversed()) {
      weights[gesture] =
        terms.reduce((total, [other, factor]) => total + factor * weights[other], 0n) / denominator;
    }
    yield;
    if (isWidestEquilibrium(matrix, weights)) return { weights, unique };
  }
  return undefined;
}

function* eliminating(matrix: Matrix, support: readonly number[]) {
  const tableau = new Tableau(matrix);
  const equations: Equation[] = [];
  let free = support;
  for (const gesture of support) {
    if (!free.includes(gesture)) continue;
    const partner = free.find((other) => tableau.at(gesture, other) !== 0n);
    if (partner === undefined) continue;
    free = free.filter((other) => other !== gesture && other !== partner);
    yield* tableau.exchanging(gesture, partner, free);
    for (const solved of [gesture, partner]) {
      const terms = free.map((other) => [other, tableau.at(solved, other)] as const);
      equations.push({ gesture: solved, denominator: tableau.denominator, terms });
    }
  }
  return { equations, free, denominator: tableau.denominator };
}
