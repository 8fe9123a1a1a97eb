// How often a fair coin, giving each round's points to either side, makes a gap at least as wide.
import { payoffsOf } from './game.js';
import type { MatchRecord } from './setup.js';

export interface Luck {
  readonly chance: number;
  /** False where there were too many ways to add up, and the chance is a close estimate. */
  readonly exact: boolean;
}

/** So many rounds, each worth so many points. */
interface Stake {
  readonly points: number;
  readonly rounds: number;
}

/** `chances[n]` is the probability of the value `first + n`. */
interface Distribution {
  readonly first: number;
  readonly chances: Float64Array;
}

/** The rounds of one stake, of which each that is won adds `each` to the total. */
interface Part {
  readonly each: number;
  readonly rounds: number;
  readonly wins: Distribution;
}

/** Beyond these, adding up the ways would take more than 32 MB or about half a second. */
const MOST_VALUES = 4_000_000;
const MOST_STEPS = 150_000_000;
const NEGLIGIBLE = 1e-20;
const FEWEST_ROUNDS_TO_JUDGE = 10;

/** In a shorter match hardly any score could be told from luck. */
export const canJudgeLuck = ({ score }: MatchRecord) => score.rounds >= FEWEST_ROUNDS_TO_JUDGE;

export function luckOf(record: MatchRecord): Luck {
  const { wins, points } = record.score;
  const stakes = stakesOf(record);
  if (stakes.length <= 1) return { chance: binomialLuck(...wins), exact: true };
  if (points[0] === points[1]) return { chance: 1, exact: true };

  const unit = unitOf(stakes);
  const inUnits = stakes.map(({ points, rounds }) => ({ points: points / unit, rounds }));
  const { chance, exact } = chanceOfAtMost(Math.min(...points) / unit, inUnits);
  return { chance: Math.min(1, 2 * chance), exact };
}

/**
 * Where all rounds are worth the same, it is the exact two-sided binomial test.
 * The tail's largest term is found in log space, as 2^-n underflows after 1,074 rounds.
 */
function binomialLuck(wins: number, losses: number): number {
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
function stakesOf({ setup, score }: MatchRecord): Stake[] {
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
 * That may be far out in the tail, so we count with a biased coin for which the target is the
 * usual result (exponential tilting): it wins a round of p points at odds of e^(-tilt·p). Only
 * totals near the target then matter. Weighting each by e^(tilt·total) undoes the bias exactly.
 */
function chanceOfAtMost(target: number, stakes: readonly Stake[]): Luck {
  const tilt = tiltFor(target, stakes);
  const logScale = sumOver(stakes, (points) => Math.log1p(Math.exp(-tilt * points)) - Math.LN2);
  const counted = countedTail(target, stakes, tilt);
  const tail = counted ?? estimatedTail(stakes, tilt);
  return { chance: Math.exp(logScale + tilt * target) * tail, exact: counted !== undefined };
}

const chanceToWin = (points: number, tilt: number) => 1 / (1 + Math.exp(tilt * points));

/** Adds up something that depends on a round's points, over all rounds. */
const sumOver = (stakes: readonly Stake[], term: (points: number) => number) =>
  stakes.reduce((sum, { points, rounds }) => sum + rounds * term(points), 0);

/** The tilt at which the mean total is the target, by bisection. */
function tiltFor(target: number, stakes: readonly Stake[]): number {
  let [low, high] = [0, 64];
  for (let step = 0; step < 64; step++) {
    const tilt = (low + high) / 2;
    if (sumOver(stakes, (points) => points * chanceToWin(points, tilt)) > target) low = tilt;
    else high = tilt;
  }
  return high;
}

/** The biased coin's chance of each total up to the target, times e^(-tilt·shortfall), added up. */
function countedTail(target: number, stakes: readonly Stake[], tilt: number): number | undefined {
  const winsAt = ({ points, rounds }: Stake) => binomial(rounds, Math.exp(-tilt * points));
  // The largest stake would spread the totals furthest, so it is looked up and not added in.
  const largest = stakes[stakes.length - 1];
  const unit = unitOf(stakes.slice(0, -1));
  const others = stakes
    .slice(0, -1)
    .map((stake) => ({ each: stake.points / unit, rounds: stake.rounds, wins: winsAt(stake) }));
  if (isTooMuchWork(others)) return undefined;

  const { first, chances: upTo } = others.reduce(withWins, {
    first: 0,
    chances: Float64Array.of(1),
  });
  const fade = Math.exp(-tilt * unit);
  for (let at = 1; at < upTo.length; at++) upTo[at] += upTo[at - 1] * fade;
  const wins = winsAt(largest);
  return wins.chances.reduce((sum, chance, more) => {
    const room = target - (wins.first + more) * largest.points - first * unit;
    const at = Math.min(Math.floor(room / unit), upTo.length - 1);
    return room < 0 ? sum : sum + chance * upTo[at] * Math.exp(-tilt * (room - at * unit));
  }, 0);
}

/** Foresees the work of `withWins`, whose totals matter over about 20 standard deviations. */
function isTooMuchWork(parts: readonly Part[]): boolean {
  let [range, variance, values, possible, steps] = [0, 0, 1, 1, 0];
  for (const { each, rounds, wins } of parts) {
    const count = wins.chances.length;
    steps += values + possible * count;
    range += (count - 1) * each;
    variance += (rounds * each ** 2) / 4;
    values = 1 + Math.min(range, 20 * Math.sqrt(variance));
    possible = Math.min(values, possible * count);
  }
  return values > MOST_VALUES || steps > MOST_STEPS;
}

/** The same sum with a bell curve for the totals: the saddlepoint approximation. */
function estimatedTail(stakes: readonly Stake[], tilt: number): number {
  const variance = sumOver(stakes, (points) => {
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

/** How many of the rounds are won at these odds, without the negligible ends. */
function binomial(rounds: number, odds: number): Distribution {
  const likeliest = Math.floor(((rounds + 1) * odds) / (1 + odds));
  const [fewer, more]: number[][] = [[], []];
  for (let k = likeliest, term = 1; k > 0 && term > NEGLIGIBLE; k--) {
    fewer.push((term *= k / (rounds - k + 1) / odds));
  }
  for (let k = likeliest, term = 1; k < rounds && term > NEGLIGIBLE; k++) {
    more.push((term *= ((rounds - k) / (k + 1)) * odds));
  }
  const terms = Float64Array.from([...fewer.reverse(), 1, ...more]);
  const whole = terms.reduce((sum, term) => sum + term);
  return { first: likeliest - fewer.length, chances: terms.map((term) => term / whole) };
}

function withWins(totals: Distribution, { each, wins }: Part): Distribution {
  const chances = new Float64Array(totals.chances.length + (wins.chances.length - 1) * each);
  for (let at = 0; at < totals.chances.length; at++) {
    const chance = totals.chances[at];
    if (chance === 0) continue;
    for (let more = 0; more < wins.chances.length; more++) {
      chances[at + more * each] += chance * wins.chances[more];
    }
  }
  const matters = (chance: number) => chance > NEGLIGIBLE;
  const start = chances.findIndex(matters);
  return {
    first: totals.first + wins.first * each + start,
    chances: chances.subarray(start, chances.findLastIndex(matters) + 1),
  };
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The largest number of points of which every stake is a multiple. */
const unitOf = (stakes: readonly Stake[]) => stakes.map(({ points }) => points).reduce(gcd);
