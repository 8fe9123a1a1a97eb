import { LIMITS } from '../limits.js';

export interface WholePoints {
  readonly points: number[];
  /** The most that rounding changed any amount, as a share of it. It is 0 if nothing was rounded. */
  readonly error: number;
}

/** Less than this, in points, is only the error of floating point. */
const NEGLIGIBLE = 1e-7;

/**
 * The smallest whole points in the same proportions as the amounts, or else the nearest that fit the
 * limit. Only 0 becomes 0, so rounding never turns a win into a tie.
 */
export function inWholePoints(amounts: readonly number[]): WholePoints {
  const sizes = [...new Set(amounts.map(Math.abs))].filter((size) => size > 0);
  const largest = sizes.reduce((a, b) => Math.max(a, b), 0);
  let most = 1;
  const scaled = (size: number) => (size / largest) * most;
  const rounded = (size: number) => Math.max(1, Math.round(scaled(size)));
  const isRounded = (size: number) => Math.abs(rounded(size) - scaled(size)) > NEGLIGIBLE;
  while (most < LIMITS.points && sizes.some(isRounded)) most++;

  const errors = sizes.filter(isRounded).map((size) => Math.abs(rounded(size) / scaled(size) - 1));
  return {
    points: amounts.map((amount) =>
      amount === 0 ? 0 : Math.sign(amount) * rounded(Math.abs(amount)),
    ),
    error: errors.reduce((a, b) => Math.max(a, b), 0),
  };
}
