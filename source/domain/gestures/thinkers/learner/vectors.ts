// Plain index loops and no allocation: these run about a thousand times a throw.

/** A number for each gesture, unless said otherwise. */
export type Vector = Float64Array;

/** target += factor × source */
export function addScaled(target: Vector, source: Vector, factor: number): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * source[at];
}

/** On three numbers this is several times as quick as `fill`. */
export function clear(values: Vector): void {
  for (let at = 0; at < values.length; at++) values[at] = 0;
}

const ROUNDING = 1e-9;

/** The index of the first highest value. Rounding errors break no tie. */
export function highest(values: Vector): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best] + ROUNDING) best = at;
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

/** Fills `odds` in proportion to exp(sharpness × score). */
export function softmax(odds: Vector, scores: Vector, sharpness = 1): void {
  const top = scores[highest(scores)];
  for (let at = 0; at < odds.length; at++) odds[at] = Math.exp(sharpness * (scores[at] - top));
  normalize(odds);
}
