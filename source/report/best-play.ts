import type { Analysis } from '#domain/gestures/solver/analysis.js';
import { percentage } from '#domain/percentage.js';

/** Fractions with a longer denominator than this are too long to read. */
const READABLE_DIGITS = 9;

/** Whether the exact probabilities are short enough to stand beside the percentages. */
export function hasShortFractions({ total }: Analysis): boolean {
  return String(total).length <= READABLE_DIGITS;
}

/** Each gesture's share of best play: fractions where they are short, or else percentages. */
export function bestPlayFigures(analysis: Analysis): readonly string[] {
  return hasShortFractions(analysis)
    ? analysis.probabilities
    : analysis.shares.map((share) => percentage(share));
}
