// The ranking. Those who are ranked together are compared on the same opponents.
import { equilibriumOf, sharesOf } from '#domain/gestures/solver/equilibrium.js';
import { sum } from '#domain/sum.js';
import { Gap, MeanEstimate } from './gap.js';
import { fitsMix, mixOf } from './mix.js';
import type { MatchForfeit, Pairing, Results } from './results.js';
import { doMeet, isOpponent, type Tournament } from './schedule.js';

/** A player's means and results leave out its matches against those who are disqualified. */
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
  /** One is enough to disqualify it. */
  readonly forfeits: readonly MatchForfeit[];
  /** How often it threw each gesture, and those counts as shares. */
  readonly thrown: readonly number[];
  readonly mix: readonly number[];
  /** Absent where the game has more than one best mix, or no match has counted. */
  readonly playsBestMix?: boolean;
  /** Its mean for a throw. Absent unless it has finished a match with a bot in it. */
  readonly milliseconds?: number;
  readonly invalidThrows: number;
}

/** A tournament as far as it has been played. Later matches do not change it. */
export interface Standings {
  readonly tournament: Tournament;
  readonly played: number;
  readonly total: number;
  /** Best first. */
  readonly rows: readonly Standing[];
  /** Whether those who are not disqualified have met all their opponents, and so can be compared. */
  readonly haveAllMet: boolean;
  /** Absent until there are two players to compare. */
  readonly lead?: Lead;
  /** `scores[a][b]` is how a did against b, if a match of theirs has counted. */
  readonly scores: readonly (readonly (PairScore | undefined)[])[];
}

/** The gap between the means of the first two. */
export interface Lead {
  readonly first: number;
  readonly second: number;
  readonly gap: number;
  /** The 95% confidence interval. */
  readonly interval: readonly [number, number];
  readonly isSignificant: boolean;
  /** For each pair, if it is not yet significant and any number within the limit would make it so. */
  readonly matchesToSettle?: number;
}

export interface PairScore {
  readonly mean: number;
  readonly error: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export const isDisqualified = ({ forfeits }: Standing): boolean => forfeits.length > 0;

export function standingsOf(results: Results): Standings {
  const { tournament, played, total, pairings } = results;
  const disqualified = new Set(results.forfeits.map(({ player }) => player));
  const all = tournament.players.map((_, player) => {
    const counts = (other: number) => !disqualified.has(other) && doMeet(tournament, player, other);
    const due = pairings[player].filter((_, other) => counts(other));
    const met = due.filter(({ count }) => count > 0);
    const estimate = new MeanEstimate(met);
    return {
      row: standingOf(results, player, met),
      estimate,
      hasMetAll: met.length === due.length,
    };
  });
  all.sort((a, b) => byMerit(a.row, b.row));

  const rivals = all.filter(({ row }) => !isOpponent(tournament, row.player));
  const remaining = rivals.filter(({ row }) => !isDisqualified(row));
  const ranked = remaining.filter(({ row }) => row.mean !== undefined);
  const haveAllMet = remaining.every(({ hasMetAll }) => hasMetAll);
  const comparisons = (ranked.length * (ranked.length - 1)) / 2;
  const gapBetween = (above: number, below: number) => {
    const [a, b] = [ranked[above], ranked[below]];
    return new Gap(a.estimate, b.estimate, pairings[a.row.player][b.row.player], comparisons);
  };

  const ranges = placesOf(ranked.length, (a, b) => haveAllMet && gapBetween(a, b).isSignificant);
  const places = new Map(ranked.map(({ row }, at) => [row, ranges[at]]));
  // The last one left is first, even with no match that counts.
  if (remaining.length === 1 && rivals.length > 1) places.set(remaining[0].row, [1, 1]);
  // These have finished different matches, so their means cannot be compared.
  for (const { row } of rivals.slice(remaining.length))
    places.set(row, [remaining.length + 1, rivals.length]);

  return {
    tournament,
    played,
    total,
    rows: all.map(({ row }) => ({ ...row, places: places.get(row) })),
    haveAllMet,
    lead:
      haveAllMet && ranked.length > 1
        ? leadOf(ranked[0].row, ranked[1].row, gapBetween(0, 1))
        : undefined,
    scores: pairings.map((row) => row.map(pairScoreOf)),
  };
}

function leadOf(first: Standing, second: Standing, gap: Gap): Lead {
  const { size, interval, isSignificant } = gap;
  const matchesToSettle = isSignificant ? undefined : gap.matchesToSettle();
  return {
    first: first.player,
    second: second.player,
    gap: size,
    interval,
    isSignificant,
    matchesToSettle,
  };
}

function pairScoreOf(pairing: Pairing): PairScore | undefined {
  if (pairing.count === 0) return undefined;
  const { mean, variance, won, drawn, lost } = pairing;
  return { mean, error: Math.sqrt(variance), won, drawn, lost };
}

function standingOf(results: Results, player: number, met: readonly Pairing[]): Standing {
  const { tournament } = results;
  const thrown = [...results.thrown[player]];
  const { throws, microseconds, invalidThrows } = results.timings[player];
  const total = (figure: 'won' | 'drawn' | 'lost' | 'mean' | 'variance') =>
    sum(met.map((pairing) => pairing[figure]));
  const best = sum(thrown) > 0 ? equilibriumOf(tournament.game) : undefined;
  const counts = {
    player,
    name: tournament.players[player],
    won: total('won'),
    drawn: total('drawn'),
    lost: total('lost'),
    forfeits: results.forfeits
      .filter((forfeit) => forfeit.player === player)
      .sort((a, b) => a.match - b.match || a.against - b.against),
    thrown,
    mix: mixOf(thrown),
    playsBestMix: best?.unique ? fitsMix(thrown, sharesOf(best)) : undefined,
    milliseconds: throws > 0 ? microseconds / throws / 1000 : undefined,
    invalidThrows,
  };
  if (met.length === 0) return counts;
  return {
    ...counts,
    mean: total('mean') / met.length,
    // A stratified mean: opponents differ in strength, so only the variance within each pair counts.
    error: Math.sqrt(total('variance')) / met.length,
    worst: Math.min(...met.map(({ mean }) => mean)),
  };
}

function byMerit(a: Standing, b: Standing): number {
  const meanOf = ({ mean }: Standing) => mean ?? -Number.MAX_SAFE_INTEGER;
  return Number(isDisqualified(a)) - Number(isDisqualified(b)) || meanOf(b) - meanOf(a);
}

/** A player is below all that are clearly ahead of it, and above all that are clearly behind. */
function placesOf(count: number, isClearlyAhead: (above: number, below: number) => boolean) {
  const places = Array.from({ length: count }, (): [number, number] => [1, count]);
  for (let above = 0; above < count; above++) {
    for (let below = above + 1; below < count; below++) {
      if (!isClearlyAhead(above, below)) continue;
      places[above][1]--;
      places[below][0]++;
    }
  }
  return places;
}
