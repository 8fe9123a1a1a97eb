// How much of the gap between two players is more than luck.
import jStat from 'jstat';
import { LIMITS } from '#domain/limits.js';
import { sum } from '#domain/sum.js';
import type { Pairing } from './results.js';

/** The chance that a tournament among equals shows a lead anywhere in its table. */
const SIGNIFICANCE_LEVEL = 0.01;
/**
 * A gap of this many standard errors is tested without the Bonferroni correction. One erratic pair
 * with few matches leaves so few degrees of freedom that no gap would otherwise be significant.
 */
const HUGE_T = 10;
/** Scores are whole numbers. This keeps a few equal scores from giving a variance of zero. */
const ROUNDING_VARIANCE = 1 / 12;
/** Beyond this, Student's t distribution hardly changes. */
const MOST_DEGREES_OF_FREEDOM = 200;
/** The standard errors to spare that give a test a power of 80%. */
const POWER_MARGIN = 0.84;

/** The variance of a mean, as a sum of independent terms. */
interface Variance {
  readonly variance: number;
  /** The denominator of the Welch–Satterthwaite equation, which gives the degrees of freedom. */
  readonly denominator: number;
}

function varianceOf({ count, variance }: Pairing, weight: number): Variance {
  const term = weight ** 2 * (variance + ROUNDING_VARIANCE / count);
  return { variance: term, denominator: count > 1 ? term ** 2 / (count - 1) : 0 };
}

/** A player's mean over these opponents, with its variance. */
export class MeanEstimate implements Variance {
  /** Of each opponent in the mean. */
  readonly weight: number;
  readonly mean: number;
  readonly variance: number;
  readonly denominator: number;
  /** The mean number against an opponent. */
  readonly matches: number;

  constructor(met: readonly Pairing[]) {
    this.weight = 1 / met.length;
    const terms = met.map((pairing) => varianceOf(pairing, this.weight));
    this.mean = sum(met.map(({ mean }) => mean)) / met.length;
    this.variance = sum(terms.map(({ variance }) => variance));
    this.denominator = sum(terms.map(({ denominator }) => denominator));
    this.matches = sum(met.map(({ count }) => count)) / met.length;
  }
}

/** Welch's t-test, two-sided, with a Bonferroni correction for so many comparisons. */
export class Gap {
  readonly size: number;
  private readonly error: number;
  private readonly degreesOfFreedom: number;
  private readonly matches: number;

  constructor(
    upper: MeanEstimate,
    lower: MeanEstimate,
    between: Pairing,
    private readonly comparisons: number,
  ) {
    const total = (kind: keyof Variance) => {
      if (between.count === 0) return upper[kind] + lower[kind];
      // Their own matches are in both means, with opposite signs: one term, with both weights.
      const term = (weight: number) => varianceOf(between, weight)[kind];
      const others = upper[kind] - term(upper.weight) + (lower[kind] - term(lower.weight));
      return others + term(upper.weight + lower.weight);
    };
    const variance = total('variance');
    this.size = upper.mean - lower.mean;
    this.error = Math.sqrt(variance);
    this.degreesOfFreedom = variance ** 2 / total('denominator');
    this.matches = (upper.matches + lower.matches) / 2;
  }

  get isSignificant(): boolean {
    return this.passes(this.size / this.error, this.degreesOfFreedom);
  }

  /** The 95% confidence interval. */
  get interval(): [number, number] {
    const margin = this.error * jStat.studentt.inv(0.975, clamped(this.degreesOfFreedom));
    return [this.size - margin, this.size + margin];
  }

  /** About how many matches for each pair would most likely show a true gap of this size. */
  matchesToSettle(): number | undefined {
    const { size, error, matches: played } = this;
    for (let matches = Math.floor(played) + 1; matches <= LIMITS.matches;) {
      const t = (size / error) * Math.sqrt(matches / played);
      const growth = played > 1 ? (matches - 1) / (played - 1) : 1;
      if (this.passes(t - POWER_MARGIN, this.degreesOfFreedom * growth)) return matches;
      // Two significant digits are more than the estimate deserves.
      const step = 10 ** Math.max(0, String(matches).length - 2);
      matches += step - (matches % step);
    }
    return undefined;
  }

  private passes(t: number, degreesOfFreedom: number): boolean {
    const pValue = 2 * jStat.studentt.cdf(-t, clamped(degreesOfFreedom));
    return pValue < SIGNIFICANCE_LEVEL / (t < HUGE_T ? this.comparisons : 1);
  }
}

const clamped = (degreesOfFreedom: number) =>
  Math.max(1, Math.min(MOST_DEGREES_OF_FREEDOM, Math.round(degreesOfFreedom)));
