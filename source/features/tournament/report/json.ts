import { isDisqualified, type Standings } from '../model/standings.js';
import { mixInWords } from './words.js';

export interface TournamentReport {
  readonly game: string;
  readonly throws: number;
  readonly matches: number;
  readonly seed: number;
  /** Whether every match was played. */
  readonly complete: boolean;
  readonly players: readonly string[];
  /** The row's mean net points a match against the column, in the order of `players`. */
  readonly scores: readonly (readonly (number | null)[])[];
  /** The standard errors of `scores`. */
  readonly errors: readonly (readonly (number | null)[])[];
  /** Those with a forfeit. Their matches count in nobody else's mean. */
  readonly disqualified: readonly string[];
  /** The gap between the means of the first two, once all who are ranked have met their opponents. */
  readonly lead: {
    readonly player: string;
    readonly over: string;
    readonly gap: number;
    /** The 95% confidence interval. */
    readonly interval: readonly [number, number];
    /** Whether the gap is more than the noise. */
    readonly settled: boolean;
    /** For each pair. Null if it is settled, or if no number within the limit would settle it. */
    readonly matchesToSettle: number | null;
  } | null;
  /** Best first. A figure is null for a player with no match that counts. */
  readonly standings: readonly {
    readonly player: string;
    /** The best and the worst place that it could hold, given the noise. */
    readonly places: readonly [number, number] | null;
    readonly mean: number | null;
    /** The mean's standard error. */
    readonly error: number | null;
    readonly worst: number | null;
    readonly won: number;
    readonly drawn: number;
    readonly lost: number;
    readonly forfeits: number;
    readonly mix: readonly number[];
    /** Null where the game has more than one best mix. */
    readonly playsBestMix: boolean | null;
    readonly mixInWords: string;
    /** Its mean in the matches that had a bot in them. Others are not timed. */
    readonly timePerThrowMs: number | null;
    /** Those of a freeCodeCamp bot that were replaced by random ones. */
    readonly invalidThrows: number;
  }[];
  readonly faults: readonly {
    readonly player: string;
    readonly against: string;
    readonly match: number;
    readonly throw: number;
    readonly reason: string;
    readonly stderr: string;
  }[];
}

export function tournamentJson({
  tournament,
  played,
  total,
  rows,
  lead,
  scores,
}: Standings): TournamentReport {
  const { game, throws, matches, seed, players } = tournament;
  return {
    game: game.id,
    throws,
    matches,
    seed,
    complete: played === total,
    players,
    scores: scores.map((row) => row.map((score) => score?.mean ?? null)),
    errors: scores.map((row) => row.map((score) => score?.error ?? null)),
    disqualified: rows.filter(isDisqualified).map(({ name }) => name),
    lead: lead
      ? {
          player: players[lead.first],
          over: players[lead.second],
          gap: lead.gap,
          interval: lead.interval,
          settled: lead.isSignificant,
          matchesToSettle: lead.matchesToSettle ?? null,
        }
      : null,
    standings: rows.map((row) => ({
      player: row.name,
      places: row.places ?? null,
      mean: row.mean ?? null,
      error: row.error ?? null,
      worst: row.worst ?? null,
      won: row.won,
      drawn: row.drawn,
      lost: row.lost,
      forfeits: row.forfeits.length,
      mix: row.mix,
      playsBestMix: row.playsBestMix ?? null,
      mixInWords: mixInWords(row, game),
      timePerThrowMs: row.milliseconds ?? null,
      invalidThrows: row.invalidThrows,
    })),
    faults: rows
      .flatMap(({ forfeits }) => forfeits)
      .map((forfeit) => ({
        ...forfeit,
        player: players[forfeit.player],
        against: players[forfeit.against],
      })),
  };
}
