// How often a player threw each gesture, and whether that is the best mix.
import { sum } from '#domain/sum.js';
import { chiSquaredTail } from './tails.js';

/** A player of the best mix is taken for another in one tournament of a thousand. */
const LEVEL = 0.001;
/** Rarer gestures are tested together, since chi-squared is wrong for small counts. */
const FEWEST_EXPECTED = 10;
/** A ratio that adds up to more than this is no easier to read than percentages. */
const LARGEST_RATIO = 30;
/** So near is "about", however many throws there were. */
const NEAR = 0.005;

export function mixOf(counts: readonly number[]): number[] {
  const total = sum(counts);
  return counts.map((count) => count / (total || 1));
}

/** Pearson's test of whether throws drawn from `mix` could well have come out as `counts`. */
export function fitsMix(counts: readonly number[], mix: readonly number[]): boolean {
  if (counts.some((count, gesture) => count > 0 && mix[gesture] === 0)) return false;
  const total = sum(counts);
  const cells: { seen: number; expected: number }[] = [];
  for (const gesture of [...mix.keys()].sort((a, b) => mix[a] - mix[b])) {
    let cell = cells.at(-1);
    if (!cell || cell.expected >= FEWEST_EXPECTED) cells.push((cell = { seen: 0, expected: 0 }));
    cell.seen += counts[gesture];
    cell.expected += mix[gesture] * total;
  }
  if (cells.length < 2) return true;
  const distance = sum(cells.map(({ seen, expected }) => (seen - expected) ** 2 / expected));
  return chiSquaredTail(distance, cells.length - 1) >= LEVEL;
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
