import type { Steps } from './steps.js';

const COLUMNS_PER_STEP = 32;

/**
 * Gaussian elimination with partial pivoting, in floating point. It overwrites the rows with their
 * LU factors, and returns a function that solves the system for any right-hand side.
 */
export function* factorize(rows: Float64Array[]): Steps<(right: Float64Array) => Float64Array> {
  const order = rows.map((_, row) => row);
  for (let column = 0; column < rows.length; column++) {
    const best = largestBelow(rows, column);
    [rows[column], rows[best]] = [rows[best], rows[column]];
    [order[column], order[best]] = [order[best], order[column]];
    eliminateBelow(rows, column);
    if (column % COLUMNS_PER_STEP === 0) yield;
  }
  return (right) => {
    const x = new Float64Array(rows.length);
    for (let i = 0; i < x.length; i++) x[i] = right[order[i]] - dot(rows[i], x, 0, i);
    for (let i = x.length - 1; i >= 0; i--) x[i] = (x[i] - dot(rows[i], x, i + 1)) / rows[i][i];
    return x;
  };
}

export function dot(a: Float64Array, b: Float64Array, from = 0, to = a.length): number {
  let total = 0;
  for (let i = from; i < to; i++) total += a[i] * b[i];
  return total;
}

function largestBelow(rows: Float64Array[], column: number): number {
  let best = column;
  for (let row = column + 1; row < rows.length; row++) {
    if (Math.abs(rows[row][column]) > Math.abs(rows[best][column])) best = row;
  }
  return best;
}

function eliminateBelow(rows: Float64Array[], column: number): void {
  const pivot = rows[column];
  for (let below = column + 1; below < rows.length; below++) {
    const row = rows[below];
    const factor = (row[column] /= pivot[column]);
    if (factor !== 0) subtract(row, factor, pivot, column + 1);
  }
}

function subtract(row: Float64Array, factor: number, other: Float64Array, from: number): void {
  for (let i = from; i < row.length; i++) row[i] -= factor * other[i];
}
