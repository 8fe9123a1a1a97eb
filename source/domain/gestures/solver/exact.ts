import type { Steps } from '#domain/steps.js';
import type { Payoffs } from '../game.js';
import { isStrictlyComplementary, type Solution } from './proof.js';

/** Values to try for the smallest free weight. Small ones come first, for simpler fractions. */
const SCALES = [1, 2, 3, 4, 6, 12, 60, 1e3, 1e6, 1e12];
const ROWS_PER_STEP = 16;

/** `denominator × weight[gesture] = Σ factor × weight[other]`, over gestures eliminated later. */
interface Equation {
  readonly gesture: number;
  readonly denominator: bigint;
  readonly terms: readonly (readonly [other: number, factor: bigint])[];
}

/**
 * The exact, checked equilibrium near an estimate, or nothing if the estimate was wrong.
 *
 * The gestures thrown must all break even, so their weights lie in the null space of the game
 * among themselves. Around a strictly complementary equilibrium all of that space is equilibria,
 * so there is just one exactly when elimination leaves just one weight free.
 */
export function* solveFromEstimate(
  payoffs: Payoffs,
  estimate: readonly number[],
): Steps<Solution | undefined> {
  const support = [...estimate.keys()].filter((gesture) => estimate[gesture] > 0);
  const { equations, free, denominator } = yield* eliminate(payoffs, support);
  const smallest = Math.min(...free.map((gesture) => estimate[gesture]));
  const unique = free.length === 1;

  for (const scale of free.length > 1 ? SCALES : [1]) {
    const weights = payoffs.map(() => 0n);
    for (const gesture of free) {
      // Multiples of the last denominator make every other weight whole.
      weights[gesture] = denominator * BigInt(Math.round((estimate[gesture] / smallest) * scale));
    }
    for (const { gesture, denominator, terms } of equations.toReversed()) {
      weights[gesture] =
        terms.reduce((total, [other, factor]) => total + factor * weights[other], 0n) / denominator;
    }
    yield;
    if (isStrictlyComplementary(payoffs, weights)) return { weights, unique };
  }
  return undefined;
}

function* eliminate(payoffs: Payoffs, support: readonly number[]) {
  const tableau = new Tableau(payoffs);
  const equations: Equation[] = [];
  let free = support;
  for (const gesture of support) {
    if (!free.includes(gesture)) continue;
    const partner = free.find((other) => tableau.at(gesture, other) !== 0n);
    if (partner === undefined) continue;
    free = free.filter((other) => other !== gesture && other !== partner);
    yield* tableau.pivot(gesture, partner, free);
    for (const solved of [gesture, partner]) {
      const terms = free.map((other) => [other, tableau.at(solved, other)] as const);
      equations.push({ gesture: solved, denominator: tableau.denominator, terms });
    }
  }
  return { equations, free, denominator: tableau.denominator };
}

/**
 * A skew-symmetric matrix of fractions over one positive denominator. Pivoting on two indices at
 * once keeps it skew-symmetric, and every number in it a Pfaffian of the first matrix. So each
 * division is exact, as in Bareiss's elimination, with half the cells and half the digits.
 */
export class Tableau {
  denominator = 1n;
  /** The cells below the diagonal. */
  private readonly cells: bigint[][];

  constructor(payoffs: Payoffs) {
    this.cells = payoffs.map((row, index) => row.slice(0, index).map(BigInt));
  }

  /** A cell's numerator. */
  at(row: number, column: number): bigint {
    if (row === column) return 0n;
    return row > column ? this.cells[row][column] : -this.cells[column][row];
  }

  set(row: number, column: number, numerator: bigint): void {
    if (row > column) this.cells[row][column] = numerator;
    else this.cells[column][row] = -numerator;
  }

  private row(index: number): bigint[] {
    return this.cells.map((_, column) => this.at(index, column));
  }

  /**
   * Where the tableau says `v = T u`, solves equations i and j for u[i] and u[j], which change
   * places with v[i] and v[j]. Cell (i, j) must not be 0. Of the other rows and columns, only
   * those in `others`, an ascending list, are kept up to date.
   */
  *pivot(i: number, j: number, others: readonly number[]): Steps<void> {
    if (this.at(i, j) < 0n) [i, j] = [j, i];
    const [first, second] = [this.row(i), this.row(j)];
    for (const [done, row] of others.entries()) {
      this.eliminate(row, others.slice(0, done), first, second, first[j]);
      this.set(i, row, second[row]);
      this.set(j, row, -first[row]);
      if (done % ROWS_PER_STEP === ROWS_PER_STEP - 1) yield;
    }
    this.set(j, i, this.denominator);
    this.denominator = first[j];
  }

  private eliminate(
    row: number,
    columns: readonly number[],
    first: readonly bigint[],
    second: readonly bigint[],
    pivot: bigint,
  ): void {
    const cells = this.cells[row];
    for (const column of columns) {
      const cross = second[row] * first[column] - first[row] * second[column];
      cells[column] = (pivot * cells[column] + cross) / this.denominator;
    }
  }
}
