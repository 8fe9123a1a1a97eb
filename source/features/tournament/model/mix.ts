// How often a player threw each gesture, and whether that is the best mix.
import jStat from 'jstat';
import { sum } from '#domain/sum.js';

/** The test wrongly rejects a player of the best mix in one tournament of a thousand. */
const SIGNIFICANCE_LEVEL = 0.001;
/** Rarer gestures are pooled, since the chi-squared test fails for small expected counts. */
const FEWEST_EXPECTED = 10;
/** A ratio that adds up to more than this is no easier to read than percentages. */
const LARGEST_RATIO = 30;
/** A share this close to a ratio's counts as "about" that ratio, whatever the sample size. */
const NEAR = 0.005;

export function mixOf(counts: readonly number[]): number[] {
  const total = sum(counts);
  return counts.map((count) => count / (total || 1));
}

/** Pearson's chi-squared test of whether throws drawn from `mix` could well have come out as `counts`. */
export function fitsMix(counts: readonly number[], mix: readonly number[]): boolean {
  if (counts.some((count, gesture) => count > 0 && mix[gesture] === 0)) return false;
  const total = sum(counts);
  const bins: { observed: number; expected: number }[] = [];
  for (const gesture of [...mix.keys()].sort((a, b) => mix[a] - mix[b])) {
    let bin = bins.at(-1);
    if (!bin || bin.expected >= FEWEST_EXPECTED) bins.push((bin = { observed: 0, expected: 0 }));
    bin.observed += counts[gesture];
    bin.expected += mix[gesture] * total;
  }
  if (bins.length < 2) return true;
  const statistic = sum(
    bins.map(({ observed, expected }) => (observed - expected) ** 2 / expected),
  );
  return 1 - jStat.chisquare.cdf(statistic, bins.length - 1) >= SIGNIFICANCE_LEVEL;
}

/** With so few throws nearly any counts fit, so a fit says nothing. */
export function isTooFewToTest(counts: readonly number[]): boolean {
  return sum(counts) < FEWEST_EXPECTED * counts.length;
}

/** The smallest whole numbers that describe these throws, if small ones do. */
export function simplestRatio(counts: readonly number[]): number[] | undefined {
  const mix = mixOf(counts);
  for (let size = 1; size <= LARGEST_RATIO; size++) {
    const ratio = mix.map((share) => Math.round(share * size));
    if (sum(ratio) !== size) continue;
    const isNear = ratio.every((part, gesture) => Math.abs(part / size - mix[gesture]) <= NEAR);
    if (isNear || fitsMix(counts, mixOf(ratio))) return ratio;
  }
  return undefined;
}

/** The gesture whose share is furthest from its share in `best`. */
export function furthestFrom(best: readonly number[], mix: readonly number[]): number {
  const gaps = mix.map((share, gesture) => Math.abs(share - best[gesture]));
  return gaps.indexOf(Math.max(...gaps));
}
