import type { Matrix, Solution } from './proof.js';

/**
 * Twins do the same against every gesture. Solving a game with one of each makes it smaller, and
 * lets twins share their weight equally, as anybody would expect.
 */
export function mergeTwins(matrix: Matrix): {
  merged: Matrix;
  shareOut: (solution: Solution) => Solution;
} {
  const byRow = new Map<string, number[]>();
  matrix.forEach((row, gesture) => {
    const key = row.join();
    byRow.set(key, [...(byRow.get(key) ?? []), gesture]);
  });
  const families = [...byRow.values()];

  function shareOut({ weights, unique }: Solution): Solution {
    const sizes = new Set(families.map((family) => BigInt(family.length)));
    const multiple = [...sizes].reduce((product, size) => product * size);
    const shares = matrix.map(() => 0n);
    families.forEach((family, index) => {
      for (const twin of family) shares[twin] = (weights[index] * multiple) / BigInt(family.length);
    });
    const throwsTwins = families.some((family, index) => family.length > 1 && weights[index] > 0n);
    return { weights: shares, unique: unique && !throwsTwins };
  }

  return { merged: families.map(([a]) => families.map(([b]) => matrix[a][b])), shareOut };
}
