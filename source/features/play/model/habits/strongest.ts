import type { Voice } from '#domain/gestures/talker.js';
import { capitalized, counted, grouped } from '#domain/words.js';

/** Something that a player did `times` times out of `occasions`. */
export interface Pattern {
  /** "after losing with rock", or empty for every throw. */
  readonly when: string;
  /** "threw paper" */
  readonly deed: string;
  readonly times: number;
  readonly occasions: number;
  /** Its probability on one occasion, under each kind of random play. */
  readonly chances: readonly number[];
}

/** The share of matches of random play in which a habit may be named. */
const FALSE_ALARMS = 1 / 20;

/**
 * The least likely candidate, if it is unlikely enough. The allowance for false alarms is split
 * evenly among the families, and within a family among its candidates and their two directions
 * (Bonferroni), so the few broad habits are not drowned by the many narrow ones.
 */
export function strongestHabit(
  families: readonly (readonly Pattern[])[],
  voice: Voice,
): string | undefined {
  let sentence: string | undefined;
  let least = Math.log(FALSE_ALARMS);
  for (const family of families) {
    const logTries = Math.log(2 * families.length * family.length);
    for (const candidate of family) {
      const { times, occasions, chances } = candidate;
      // A habit must be unlikely under every kind of random play.
      const often = logTail(times, occasions, Math.max(...chances));
      const seldom = logTail(occasions - times, occasions, 1 - Math.min(...chances));
      const logChance = logTries + Math.min(often, seldom);
      if (logChance < least)
        [least, sentence] = [logChance, describe(candidate, seldom < often, voice)];
    }
  }
  return sentence;
}

function describe(
  { when, deed, times, occasions }: Pattern,
  seldom: boolean,
  { who, opening }: Voice,
): string {
  const claim =
    times === 0
      ? `never ${deed} in ${counted(occasions, 'throw')}`
      : `${deed} ${seldom ? 'only ' : ''}${counted(times, 'time')} in ${grouped(occasions)}`;
  return `${when ? `${capitalized(when)} ${who}` : opening(who)} ${claim}.`;
}

/**
 * The logarithm of the binomial probability of at least `times` successes; 0 when that is no more
 * than expected. Where the chance differs between occasions, using its mean errs on the safe side
 * (Hoeffding 1956).
 */
function logTail(times: number, occasions: number, chance: number): number {
  if (times <= occasions * chance || chance <= 0) return 0;
  const misses = occasions - times;
  let tail = 1;
  for (let more = 0, term = 1; more < misses && term > 1e-12; more++) {
    term *= ((misses - more) / (times + more + 1)) * (chance / (1 - chance));
    tail += term;
  }
  const logWays = logFactorial(occasions) - logFactorial(times) - logFactorial(misses);
  return logWays + times * Math.log(chance) + misses * Math.log1p(-chance) + Math.log(tail);
}

/** Stirling's series, which is right to three decimals from 1 on. */
function logFactorial(n: number): number {
  if (n === 0) return 0;
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n) - 1 / (360 * n ** 3);
}
