import type { Matrix } from './matrix.js';
import type { Steps } from './steps.js';

const ROWS_PER_STEP = 16;

/**
 * A skew-symmetric matrix of fractions over one positive denominator. Pivoting on two indices at
 * once keeps it skew-symmetric, and every number in it a Pfaffian of the first matrix. So each
 * division is exact, as in Bareiss's elimination, with half the cells and half the digits.
 */
export class Tableau {
  denominator = 1n;
  /** The cells below the diagonal. */
  private readonly cells: bigint[][];

  constructor(matrix: Matrix) {
    this.cells = matrix.map((row, index) => row.slice(0, index).map(BigInt));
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

  row(index: number): bigint[] {
    return this.cells.map((_, column) => this.at(index, column));
  }

  /**
   * Where the tableau says `v = T u`, solves equations i and j for u[i] and u[j], which change
   * places with v[i] and v[j]. Cell (i, j) must not be 0. Of the other rows and columns, only
   * those in `others`, an ascending list, are kept up to date.
   */
  *exchanging(i: number, j: number, others: readonly number[]): Steps<void> {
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
