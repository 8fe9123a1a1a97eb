export function sum(values: readonly bigint[]): bigint {
  return values.reduce((total, value) => total + value, 0n);
}

/** Of two numbers that are not negative. */
function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

/** The smallest whole numbers in the same proportions. */
export function lowestTerms(weights: readonly bigint[]): bigint[] {
  const divisor = weights.reduce(greatestCommonDivisor);
  return weights.map((weight) => weight / divisor);
}

/** "1/3", "0" or "1" */
export function fractionText(part: bigint, whole: bigint): string {
  const [numerator, denominator] = lowestTerms([part, whole]);
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}
