import type { Standings } from '../model/standings.js';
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
