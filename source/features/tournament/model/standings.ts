// The ranking, and how much of it is more than luck.
import jStat from 'jstat';
import { equilibriumOf, sharesOf } from '#domain/gestures/solver/equilibrium.js';
import { fitsMix, mixOf } from './mix.js';
import type { MatchForfeit, Pairing, Results } from './results.js';
import { isOpponent, type Tournament } from './schedule.js';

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

export interface Standing {
  readonly player: number;
  readonly name: string;
  /** The best and the worst place that it could hold. None for an opponent of all, or no result. */
  readonly places?: readonly [number, number];
  /** Net points a match, each opponent weighing the same. Absent until a match has counted. */
  readonly mean?: number;
  /** The standard error of the mean. */
  readonly error?: number;
  /** Its mean against the opponent that it did worst against. */
  readonly worst?: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly forfeits: readonly MatchForfeit[];
  /** How often it threw each gesture, and those counts as shares. */
  readonly thrown: readonly number[];
  readonly mix: readonly number[];
  /** Absent where the game has more than one best mix, or no match has counted. */
  readonly playsBestMix?: boolean;
}

/** A tournament as far as it has been played. Later matches do not change it. */
export interface Standings {
  readonly tournament: Tournament;
  readonly played: number;
  readonly total: number;
  /** Best first. */
  readonly rows: readonly Standing[];
  /** `scores[a][b]` is how a did against b, if a match of theirs has counted. */
  readonly scores: readonly (readonly (PairScore | undefined)[])[];
}

export interface PairScore {
  readonly mean: number;
  readonly error: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

const sumOf = <Item>(items: readonly Item[], figure: (item: Item) => number) =>
  items.reduce((total, item) => total + figure(item), 0);

export function standingsOf(results: Results): Standings {
  const { tournament, played, total, pairings } = results;
  const all = tournament.players.map((_, player) => standingOf(results, player)).sort(byMerit);
  const rivals = all.filter((row) => !isOpponent(tournament, row.player));
  const places = placesOf(rivals, pairings);
  return {
    tournament,
    played,
    total,
    rows: all.map((row) => ({ ...row, places: places.get(row) })),
    scores: pairings.map((row) => row.map(pairScoreOf)),
  };
}

const hasResult = ({ mean, forfeits }: Standing) => mean !== undefined || forfeits.length > 0;

function pairScoreOf(pairing: Pairing): PairScore | undefined {
  if (pairing.count === 0) return undefined;
  const { mean, variance, won, drawn, lost } = pairing;
  return { mean, error: Math.sqrt(variance), won, drawn, lost };
}

function standingOf(results: Results, player: number): Standing {
  const { tournament, pairings } = results;
  const met = pairings[player].filter(({ count }) => count > 0);
  const thrown = [...results.thrown[player]];
  const counts = {
    player,
    name: tournament.players[player],
    won: sumOf(met, ({ won }) => won),
    drawn: sumOf(met, ({ drawn }) => drawn),
    lost: sumOf(met, ({ lost }) => lost),
    forfeits: results.forfeits
      .filter((forfeit) => forfeit.player === player)
      .sort((a, b) => a.match - b.match || a.against - b.against),
    thrown,
    mix: mixOf(thrown),
  };
  if (met.length === 0) return counts;
  const best = equilibriumOf(tournament.game);
  return {
    ...counts,
    mean: sumOf(met, ({ mean }) => mean) / met.length,
    // A stratified mean: opponents differ in strength, so only the variance within each pair counts.
    error: Math.sqrt(sumOf(met, ({ variance }) => variance)) / met.length,
    worst: Math.min(...met.map(({ mean }) => mean)),
    playsBestMix: best.unique ? fitsMix(thrown, sharesOf(best)) : undefined,
  };
}

const hasForfeited = ({ forfeits }: Standing) => Number(forfeits.length > 0);

function byMerit(a: Standing, b: Standing): number {
  const meanOf = ({ mean }: Standing) => mean ?? -Number.MAX_SAFE_INTEGER;
  return hasForfeited(a) - hasForfeited(b) || meanOf(b) - meanOf(a);
}

/**
 * A player is below all that are clearly ahead of it, and above all that are clearly behind. One
 * with no result has no place, but is still above those who forfeited.
 */
function placesOf(rivals: readonly Standing[], pairings: Results['pairings']) {
  const ranked = rivals.filter(hasResult);
  const means = ranked.map((row) => new MeanEstimate(row, pairings[row.player]));
  const places = ranked.map((row): [number, number] =>
    hasForfeited(row) ? [1 + rivals.length - ranked.length, rivals.length] : [1, ranked.length],
  );
  const comparisons = (ranked.length * (ranked.length - 1)) / 2;
  for (let above = 0; above < ranked.length; above++) {
    for (let below = above + 1; below < ranked.length; below++) {
      if (!isClearlyAhead(means[above], means[below], comparisons)) continue;
      places[above][1]--;
      places[below][0]++;
    }
  }
  return new Map(ranked.map((row, at) => [row, places[at]]));
}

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

/** A ranked player's mean, with its variance. */
class MeanEstimate implements Variance {
  /** Of each opponent in the mean. */
  readonly weight: number;
  readonly variance: number;
  readonly denominator: number;

  constructor(
    readonly row: Standing,
    readonly pairings: readonly Pairing[],
  ) {
    const met = pairings.filter(({ count }) => count > 0);
    this.weight = 1 / met.length;
    const terms = met.map((pairing) => varianceOf(pairing, this.weight));
    this.variance = sumOf(terms, ({ variance }) => variance);
    this.denominator = sumOf(terms, ({ denominator }) => denominator);
  }
}

/** Welch's t-test, two-sided, with a Bonferroni correction. A forfeit needs no test. */
function isClearlyAhead(a: MeanEstimate, b: MeanEstimate, comparisons: number): boolean {
  const [upper, lower] = [a.row.mean, b.row.mean];
  if (hasForfeited(a.row) !== hasForfeited(b.row)) return true;
  if (upper === undefined || lower === undefined) return upper !== lower;
  const between = a.pairings[b.row.player];
  const total = (kind: keyof Variance) => {
    if (between.count === 0) return a[kind] + b[kind];
    // Their own matches are in both means, with opposite signs: one term, with both weights.
    const term = (weight: number) => varianceOf(between, weight)[kind];
    return a[kind] - term(a.weight) + (b[kind] - term(b.weight)) + term(a.weight + b.weight);
  };
  const variance = total('variance');
  const t = (upper - lower) / Math.sqrt(variance);
  const degreesOfFreedom = variance ** 2 / total('denominator');
  const clamped = Math.max(1, Math.min(MOST_DEGREES_OF_FREEDOM, Math.round(degreesOfFreedom)));
  const pValue = 2 * jStat.studentt.cdf(-t, clamped);
  return pValue < SIGNIFICANCE_LEVEL / (t < HUGE_T ? comparisons : 1);
}
