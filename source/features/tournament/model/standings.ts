// The ranking, and how much of it is more than luck.
import { equilibriumOf, sharesOf } from '#domain/gestures/solver/equilibrium.js';
import { fitsMix, mixOf } from './mix.js';
import type { Fault, Pairing, Results } from './results.js';
import { isOpponent, type Tournament } from './schedule.js';
import { studentTail } from './tails.js';

/** How often a tournament among equals may show a lead, anywhere in its table. */
const LEVEL = 0.01;
/**
 * A gap of so many errors is held to that level alone, unshared. Otherwise one erratic pair with
 * few matches would leave its two players in reach of everybody.
 */
const VAST = 10;
/** The variance of rounding. A few matches that end alike by chance are not free of noise. */
const GRAIN = 1 / 12;

export interface Standing {
  readonly player: number;
  readonly name: string;
  /** The best and the worst place that it could hold. None for an opponent of all, or no result. */
  readonly places?: readonly [number, number];
  /** Net points a match, each opponent weighing the same. Absent until a match has counted. */
  readonly mean?: number;
  readonly error?: number;
  /** Its mean against the opponent that it did worst against. */
  readonly worst?: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly faults: readonly Fault[];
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

const hasResult = ({ mean, faults }: Standing) => mean !== undefined || faults.length > 0;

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
    faults: results.faults
      .filter((fault) => fault.player === player)
      .sort((a, b) => a.match - b.match || a.against - b.against),
    thrown,
    mix: mixOf(thrown),
  };
  if (met.length === 0) return counts;
  const best = equilibriumOf(tournament.game);
  return {
    ...counts,
    mean: sumOf(met, ({ mean }) => mean) / met.length,
    // That opponents differ in strength is no noise, so only the spread within each pair counts.
    error: Math.sqrt(sumOf(met, ({ variance }) => variance)) / met.length,
    worst: Math.min(...met.map(({ mean }) => mean)),
    playsBestMix: best.unique ? fitsMix(thrown, sharesOf(best)) : undefined,
  };
}

const hasForfeited = ({ faults }: Standing) => Number(faults.length > 0);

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
  const entries = ranked.map((row) => new Entry(row, pairings[row.player]));
  const places = ranked.map((row): [number, number] =>
    hasForfeited(row) ? [1 + rivals.length - ranked.length, rivals.length] : [1, ranked.length],
  );
  const comparisons = (ranked.length * (ranked.length - 1)) / 2;
  for (let above = 0; above < ranked.length; above++) {
    for (let below = above + 1; below < ranked.length; below++) {
      if (!isClearlyAhead(entries[above], entries[below], comparisons)) continue;
      places[above][1]--;
      places[below][0]++;
    }
  }
  return new Map(ranked.map((row, at) => [row, places[at]]));
}

/** The noise in a figure. `doubt` is how unsure the variance itself is, after so few matches. */
interface Noise {
  readonly variance: number;
  readonly doubt: number;
}

function noiseOf({ count, variance }: Pairing, weight: number): Noise {
  const part = weight ** 2 * (variance + GRAIN / count);
  return { variance: part, doubt: count > 1 ? part ** 2 / (count - 1) : 0 };
}

/** A ranked player, with the noise in its mean. */
class Entry implements Noise {
  /** Of each opponent in the mean. */
  readonly weight: number;
  readonly variance: number;
  readonly doubt: number;

  constructor(
    readonly row: Standing,
    readonly pairings: readonly Pairing[],
  ) {
    const met = pairings.filter(({ count }) => count > 0);
    this.weight = 1 / met.length;
    const parts = met.map((pairing) => noiseOf(pairing, this.weight));
    this.variance = sumOf(parts, ({ variance }) => variance);
    this.doubt = sumOf(parts, ({ doubt }) => doubt);
  }
}

/** Welch's test, with the level shared among all comparisons. Forfeits are not luck. */
function isClearlyAhead(a: Entry, b: Entry, comparisons: number): boolean {
  const [upper, lower] = [a.row.mean, b.row.mean];
  if (hasForfeited(a.row) !== hasForfeited(b.row)) return true;
  if (upper === undefined || lower === undefined) return upper !== lower;
  const between = a.pairings[b.row.player];
  const total = (kind: keyof Noise) => {
    if (between.count === 0) return a[kind] + b[kind];
    // Luck between the two lifts one as it lowers the other: it is one noise, with both weights.
    const part = (weight: number) => noiseOf(between, weight)[kind];
    return a[kind] - part(a.weight) + (b[kind] - part(b.weight)) + part(a.weight + b.weight);
  };
  const variance = total('variance');
  const errors = (upper - lower) / Math.sqrt(variance);
  const chance = studentTail(errors, variance ** 2 / total('doubt'));
  return chance < (errors < VAST ? LEVEL / comparisons : LEVEL);
}
