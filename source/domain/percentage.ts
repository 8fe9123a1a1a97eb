/** A share from 0 to 1 in percent, rounded. Twelve digits are kept first, to drop float error. */
export const inPercent = (share: number, decimals = 1): number =>
  Number(Number((100 * share).toPrecision(12)).toFixed(decimals));

interface Style {
  readonly decimals?: number;
  /** Writes "57%" for "57.0%". Without it, the figures of a column line up. */
  readonly trim?: boolean;
}

/** "33.3%". Only an exact 0 or 1 is written as "0%" or "100%". */
export function percentage(share: number, { decimals = 1, trim = false }: Style = {}): string {
  if (share === 0 || share === 1) return `${100 * share}%`;
  const [percent, step] = [inPercent(share, decimals), 10 ** -decimals];
  if (percent === 0) return `<${step}%`;
  if (percent === 100) return `>${100 - step}%`;
  return `${trim ? percent : percent.toFixed(decimals)}%`;
}
