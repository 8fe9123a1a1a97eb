export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/** The dot product, or that of a range of indices. A plain loop, as the learner's speed rests on it. */
export function dot(a: Float64Array, b: Float64Array, from = 0, to = a.length): number {
  let total = 0;
  for (let at = from; at < to; at++) total += a[at] * b[at];
  return total;
}
