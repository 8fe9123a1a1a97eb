import { grouped } from '#domain/words.js';

/** Exact where it fits, and else like "6.91e19". */
export function countIn(width: number, count: bigint): string {
  const digits = String(count);
  const exact = grouped(count);
  if (exact.length <= Math.max(width, 7)) return exact;
  const leading = digits.slice(0, 15);
  const [figures, power] = Number(leading).toExponential(2).split('e');
  return `${figures}e${Number(power) + digits.length - leading.length}`;
}

/** `part / whole`, though both may be far too large for floating point. */
export function shareOf(part: bigint, whole: bigint): number {
  return whole === 0n ? 0 : Number((part << 64n) / whole) / 2 ** 64;
}
