// Plain index loops and no allocation: these run about a thousand times a throw.

/** A number for each gesture, unless said otherwise. */
export type Vector = Float64Array;

/** target += factor × source */
export function addScaled(target: Vector, source: Vector, factor: number): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * source[at];
}

/** On three numbers this is several times as fast as `fill`. */
export function clear(values: Vector): void {
  for (let at = 0; at < values.length; at++) values[at] = 0;
}

const TOLERANCE = 1e-9;

/** The index of the first highest value. Rounding errors break no tie. */
export function argmax(values: Vector): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best] + TOLERANCE) best = at;
  return best;
}

/** Divides by the sum plus `extra`. Zeros stay zeros. */
export function normalize(values: Vector, extra = 0): void {
  let total = extra;
  for (let at = 0; at < values.length; at++) total += values[at];
  if (total === 0) return;
  const scale = 1 / total;
  for (let at = 0; at < values.length; at++) values[at] *= scale;
}

/** Fills `probabilities` in proportion to exp(inverseTemperature × score). */
export function softmax(probabilities: Vector, scores: Vector, inverseTemperature = 1): void {
  const top = scores[argmax(scores)];
  for (let at = 0; at < probabilities.length; at++)
    probabilities[at] = Math.exp(inverseTemperature * (scores[at] - top));
  normalize(probabilities);
}
