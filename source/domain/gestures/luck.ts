// The two-sided p-value of a match's score, if a fair coin gave each round's points to either side.
import { payoffsOf } from './game.js';
import type { MatchRecord } from './setup.js';

interface Luck {
  readonly chance: number;
  /** False where the exact sum would take too long, and the chance is a close approximation. */
  readonly exact: boolean;
}

/** The rounds that were worth the same number of points. */
interface RoundGroup {
  readonly points: number;
  readonly rounds: number;
}

/** `chances[n]` is the probability of the value `first + n`. */
interface Distribution {
  readonly first: number;
  readonly chances: Float64Array;
}

/** A binomial number of wins, each of which adds `step` to the total. */
interface BinomialTerm {
  readonly step: number;
  readonly rounds: number;
  readonly wins: Distribution;
}

/** Beyond these, the convolution would take more than 32 MB or about half a second. */
const MAX_VALUES = 4_000_000;
const MAX_STEPS = 150_000_000;
const NEGLIGIBLE = 1e-20;
const MIN_ROUNDS = 10;

/** In a shorter match hardly any score could be told from luck. */
export const canJudgeLuck = ({ score }: MatchRecord) => score.rounds >= MIN_ROUNDS;

export function luckOf(record: MatchRecord): Luck {
  const { wins, points } = record.score;
  const groups = groupsOf(record);
  if (groups.length <= 1) return { chance: binomialTest(...wins), exact: true };
  if (points[0] === points[1]) return { chance: 1, exact: true };

  const unit = unitOf(groups);
  const inUnits = groups.map(({ points, rounds }) => ({ points: points / unit, rounds }));
  const { chance, exact } = lowerTail(Math.min(...points) / unit, inUnits);
  return { chance: Math.min(1, 2 * chance), exact };
}

/**
 * Where all rounds are worth the same, it is the exact two-sided binomial test.
 * The tail's largest term is found in log space, as 2^-n underflows after 1,074 rounds.
 */
function binomialTest(wins: number, losses: number): number {
  if (Math.abs(wins - losses) <= 1) return 1;
  const rounds = wins + losses;
  const fewer = Math.min(wins, losses);

  let logLargest = -rounds * Math.LN2;
  for (let k = 1; k <= fewer; k++) logLargest += Math.log((rounds - k + 1) / k);

  let tail = 0;
  for (let k = fewer, term = 1; k >= 0; term *= k / (rounds - k + 1), k--) tail += term;
  return Math.min(1, 2 * tail * Math.exp(logLargest));
}

/** The rounds by what they were worth, the least first. */
function groupsOf({ setup, score }: MatchRecord): RoundGroup[] {
  const rounds = new Map<number, number>();
  payoffsOf(setup.game).forEach((row, a) =>
    row.forEach((payoff, b) => {
      const [points, count] = [Math.abs(payoff), score.counts[a][b]];
      if (points > 0 && count > 0) rounds.set(points, (rounds.get(points) ?? 0) + count);
    }),
  );
  return [...rounds].sort(([a], [b]) => a - b).map(([points, rounds]) => ({ points, rounds }));
}

/**
 * The chance that a fair coin gives one side at most `target` points.
 *
 * That may be far out in the tail, so we use exponential tilting: a biased coin, which wins a round
 * of p points at odds of e^(-tilt·p), and whose mean total is the target. Only totals near the
 * target then matter. Weighting each by e^(tilt·total) undoes the bias exactly.
 */
function lowerTail(target: number, groups: readonly RoundGroup[]): Luck {
  const tilt = tiltFor(target, groups);
  const logScale = sumOver(groups, (points) => Math.log1p(Math.exp(-tilt * points)) - Math.LN2);
  const counted = exactTail(target, groups, tilt);
  const tail = counted ?? saddlepointTail(groups, tilt);
  return { chance: Math.exp(logScale + tilt * target) * tail, exact: counted !== undefined };
}

const chanceToWin = (points: number, tilt: number) => 1 / (1 + Math.exp(tilt * points));

/** Adds up something that depends on a round's points, over all rounds. */
const sumOver = (groups: readonly RoundGroup[], term: (points: number) => number) =>
  groups.reduce((sum, { points, rounds }) => sum + rounds * term(points), 0);

/** The tilt at which the mean total is the target, by bisection. */
function tiltFor(target: number, groups: readonly RoundGroup[]): number {
  let [low, high] = [0, 64];
  for (let step = 0; step < 64; step++) {
    const tilt = (low + high) / 2;
    if (sumOver(groups, (points) => points * chanceToWin(points, tilt)) > target) low = tilt;
    else high = tilt;
  }
  return high;
}

/** The sum, over totals up to the target, of the tilted chance times e^(-tilt·shortfall). */
function exactTail(
  target: number,
  groups: readonly RoundGroup[],
  tilt: number,
): number | undefined {
  const winsAt = ({ points, rounds }: RoundGroup) => binomial(rounds, Math.exp(-tilt * points));
  // The group with the most points would widen the convolution most, so it is summed over last.
  const largest = groups[groups.length - 1];
  const unit = unitOf(groups.slice(0, -1));
  const others = groups
    .slice(0, -1)
    .map((group) => ({ step: group.points / unit, rounds: group.rounds, wins: winsAt(group) }));
  if (isTooMuchWork(others)) return undefined;

  const { first, chances: upTo } = others.reduce(convolve, {
    first: 0,
    chances: Float64Array.of(1),
  });
  const decay = Math.exp(-tilt * unit);
  for (let at = 1; at < upTo.length; at++) upTo[at] += upTo[at - 1] * decay;
  const wins = winsAt(largest);
  return wins.chances.reduce((sum, chance, more) => {
    const room = target - (wins.first + more) * largest.points - first * unit;
    const at = Math.min(Math.floor(room / unit), upTo.length - 1);
    return room < 0 ? sum : sum + chance * upTo[at] * Math.exp(-tilt * (room - at * unit));
  }, 0);
}

/** Estimates the work of `convolve`, whose totals matter over about 20 standard deviations. */
function isTooMuchWork(terms: readonly BinomialTerm[]): boolean {
  let [range, variance, values, possible, steps] = [0, 0, 1, 1, 0];
  for (const { step, rounds, wins } of terms) {
    const count = wins.chances.length;
    steps += values + possible * count;
    range += (count - 1) * step;
    variance += (rounds * step ** 2) / 4;
    values = 1 + Math.min(range, 20 * Math.sqrt(variance));
    possible = Math.min(values, possible * count);
  }
  return values > MAX_VALUES || steps > MAX_STEPS;
}

/** The same sum with a normal density for the totals: the saddlepoint approximation. */
function saddlepointTail(groups: readonly RoundGroup[], tilt: number): number {
  const variance = sumOver(groups, (points) => {
    const chance = chanceToWin(points, tilt);
    return points ** 2 * chance * (1 - chance);
  });
  const reach = Math.min(9 * Math.sqrt(variance), 40 / tilt);
  const step = Math.max(1, reach / 5000);
  let sum = 0;
  for (let shortfall = (step - 1) / 2; shortfall <= reach; shortfall += step) {
    sum += step * Math.exp(-tilt * shortfall - shortfall ** 2 / (2 * variance));
  }
  return sum / Math.sqrt(2 * Math.PI * variance);
}

/** The binomial distribution at these odds, p / (1 - p), without its negligible tails. */
function binomial(rounds: number, odds: number): Distribution {
  const mode = Math.floor(((rounds + 1) * odds) / (1 + odds));
  const [fewer, more]: number[][] = [[], []];
  for (let k = mode, term = 1; k > 0 && term > NEGLIGIBLE; k--) {
    fewer.push((term *= k / (rounds - k + 1) / odds));
  }
  for (let k = mode, term = 1; k < rounds && term > NEGLIGIBLE; k++) {
    more.push((term *= ((rounds - k) / (k + 1)) * odds));
  }
  const terms = Float64Array.from([...fewer.reverse(), 1, ...more]);
  const whole = terms.reduce((sum, term) => sum + term);
  return { first: mode - fewer.length, chances: terms.map((term) => term / whole) };
}

function convolve(totals: Distribution, { step, wins }: BinomialTerm): Distribution {
  const chances = new Float64Array(totals.chances.length + (wins.chances.length - 1) * step);
  for (let at = 0; at < totals.chances.length; at++) {
    const chance = totals.chances[at];
    if (chance === 0) continue;
    for (let more = 0; more < wins.chances.length; more++) {
      chances[at + more * step] += chance * wins.chances[more];
    }
  }
  const matters = (chance: number) => chance > NEGLIGIBLE;
  const start = chances.findIndex(matters);
  return {
    first: totals.first + wins.first * step + start,
    chances: chances.subarray(start, chances.findLastIndex(matters) + 1),
  };
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The greatest common divisor of the groups' points. */
const unitOf = (groups: readonly RoundGroup[]) => groups.map(({ points }) => points).reduce(gcd);
