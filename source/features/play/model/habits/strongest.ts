import type { Voice } from '#domain/gestures/talker.js';
import { capitalized, counted, grouped } from '#domain/words.js';

/** Something that a player did `successes` times in `trials`. */
export interface Pattern {
  /** "after losing with rock", or empty for every throw. */
  readonly when: string;
  /** "threw paper" */
  readonly action: string;
  readonly successes: number;
  readonly trials: number;
  /** Its probability in one trial, under each null hypothesis (kind of random play). */
  readonly chances: readonly number[];
}

/** The family-wise error rate: the share of random matches in which a habit may be named. */
const SIGNIFICANCE_LEVEL = 1 / 20;

/**
 * The candidate with the smallest corrected p-value, if that is significant. The level is split
 * evenly among the families, and within a family among its candidates and their two tails (weighted
 * Bonferroni), so that the many narrow habits do not hide the few broad ones.
 */
export function strongestHabit(
  families: readonly (readonly Pattern[])[],
  voice: Voice,
): string | undefined {
  let sentence: string | undefined;
  let least = Math.log(SIGNIFICANCE_LEVEL);
  for (const family of families) {
    const logCorrection = Math.log(2 * families.length * family.length);
    for (const candidate of family) {
      const { successes, trials, chances } = candidate;
      // A habit must be unlikely under every kind of random play.
      const often = logBinomialTail(successes, trials, Math.max(...chances));
      const seldom = logBinomialTail(trials - successes, trials, 1 - Math.min(...chances));
      const logPValue = logCorrection + Math.min(often, seldom);
      if (logPValue < least)
        [least, sentence] = [logPValue, describe(candidate, seldom < often, voice)];
    }
  }
  return sentence;
}

function describe(
  { when, action, successes, trials }: Pattern,
  seldom: boolean,
  { who, opening }: Voice,
): string {
  const claim =
    successes === 0
      ? `never ${action} in ${counted(trials, 'throw')}`
      : `${action} ${seldom ? 'only ' : ''}${counted(successes, 'time')} in ${grouped(trials)}`;
  return `${when ? `${capitalized(when)} ${who}` : opening(who)} ${claim}.`;
}

/**
 * The logarithm of the binomial probability of at least `successes`; 0 when that is no more than
 * expected. Where the chance differs between trials, using its mean is conservative (Hoeffding
 * 1956).
 */
function logBinomialTail(successes: number, trials: number, chance: number): number {
  if (successes <= trials * chance || chance <= 0) return 0;
  const failures = trials - successes;
  let tail = 1;
  for (let more = 0, term = 1; more < failures && term > 1e-12; more++) {
    term *= ((failures - more) / (successes + more + 1)) * (chance / (1 - chance));
    tail += term;
  }
  const logCoefficient = logFactorial(trials) - logFactorial(successes) - logFactorial(failures);
  return (
    logCoefficient + successes * Math.log(chance) + failures * Math.log1p(-chance) + Math.log(tail)
  );
}

/** Stirling's series, which is right to three decimals from 1 on. */
function logFactorial(n: number): number {
  if (n === 0) return 0;
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n) - 1 / (360 * n ** 3);
}
