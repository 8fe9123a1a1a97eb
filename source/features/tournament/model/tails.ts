// How often chance alone goes so far. Degrees of freedom are whole, so both are plain series.

/** Beyond this many degrees of freedom, Student's distribution hardly changes. */
const MOST_FREEDOM = 200;

/** The chance that Student's t is at least this far from 0 (Abramowitz and Stegun, 26.7.3-4). */
export function studentTail(t: number, freedom: number): number {
  const degrees = Math.max(1, Math.min(MOST_FREEDOM, Math.round(freedom)));
  const angle = Math.atan(Math.abs(t) / Math.sqrt(degrees));
  const isOdd = degrees % 2 === 1;
  let term = Math.sin(angle) * (isOdd ? Math.cos(angle) : 1);
  const squaredCosine = Math.cos(angle) ** 2;
  let sum = 0;
  for (let step = isOdd ? 3 : 2; step <= degrees; step += 2) {
    sum += term;
    term *= (squaredCosine * (step - 1)) / step;
  }
  return 1 - (isOdd ? (2 / Math.PI) * (angle + sum) : sum);
}

/** The chance that chi-squared is at least this large (Abramowitz and Stegun, 26.4.6). */
export function chiSquaredTail(value: number, freedom: number): number {
  // Out here the chance is below one in 10^15, and the series would overflow.
  if (value > 3 * freedom + 80) return 0;
  const isOdd = freedom % 2 === 1;
  let term = Math.exp(-value / 2) * (isOdd ? Math.sqrt((2 * value) / Math.PI) : 1);
  for (let step = isOdd ? 3 : 2; step <= freedom; step += 2) term *= value / step;
  let below = 0;
  for (let step = freedom + 2; term > below * Number.EPSILON; step += 2) {
    below += term;
    term *= value / step;
  }
  return Math.max(0, 1 - below);
}
