import type { GestureGame } from '#domain/gestures/game.js';
import { whyUnplayable } from '#domain/gestures/match.js';
import { seedFor } from '#domain/gestures/players.js';
import type { Side } from '#domain/gestures/score.js';
import type { Thinker } from '#domain/gestures/thinkers/thinker.js';
import type { Game } from '#domain/keeper/game.js';
import { DEFAULT_MATCHES, DEFAULT_THROWS, LIMITS } from '#domain/limits.js';
import { createYielder } from '#platform/event-loop.js';
import { freshSeed } from '#platform/seed.js';
import {
  distinctNames,
  fixturesOf,
  playFixture,
  Results,
  standingsOf,
} from '#features/tournament/model/index.js';
import { tournamentJson, type TournamentReport } from '#features/tournament/report/index.js';
import { checkGame, checkOptions, checkWholeNumber, refusal } from './arguments.js';
import { createThinker, type ThinkerId } from './thinkers.js';

export type { TournamentReport };

/** A Thinker of the caller's own. */
export interface OwnPlayer {
  readonly name: string;
  /** Called for each match. Draw on `seed` alone, and the tournament repeats. */
  create(game: GestureGame, options: { readonly seed: number }): Thinker;
}

export type TournamentPlayer = ThinkerId | OwnPlayer;

export interface TournamentOptions {
  /** With these, each player meets only them. */
  readonly against?: readonly TournamentPlayer[];
  /** In each match: 1,000 unless given. */
  readonly throws?: number;
  /** For each pair: 10 unless given. */
  readonly matches?: number;
  /** 0 to 2^32 - 1. Taken from the system's secure source when absent. */
  readonly seed?: number;
  /** Ends it after the match under way, with the standings so far. */
  readonly signal?: { readonly aborted: boolean };
}

/**
 * Plays a tournament in the calling thread, and gives what `tournament --format json` prints. A
 * Thinker that throws an error, or chooses no gesture, forfeits that match.
 */
export async function runTournament(
  game: Game,
  players: readonly TournamentPlayer[],
  options: TournamentOptions = {},
): Promise<TournamentReport> {
  checkGame(game, 'can be played by a Thinker');
  const unplayable = whyUnplayable(game);
  if (unplayable) throw new RangeError(unplayable);
  checkOptions(options);
  const { against = [], throws = DEFAULT_THROWS, matches = DEFAULT_MATCHES } = options;
  const { seed = freshSeed(), signal } = options;
  checkWholeNumber('The throws', throws, LIMITS.rounds, 1);
  checkWholeNumber('The matches', matches, LIMITS.matches, 1);
  checkWholeNumber('The seed', seed, LIMITS.seed);
  const all = [...listOf('The players', players, game), ...listOf('The opponents', against, game)];
  if (players.length === 0) throw refusal('The players', 'at least one', 0);
  checkWholeNumber('The number of players', all.length, LIMITS.players, 2);

  const names = distinctNames(all.map(({ name }) => name));
  const tournament = { game, players: names, opponents: against.length, throws, matches, seed };
  const results = new Results(tournament);
  const yieldIfDue = createYielder();
  for (const fixture of fixturesOf(tournament)) {
    if (signal?.aborted) break;
    const create = (side: Side) => {
      const thinker = all[fixture.pair[side]].create(game, { seed: seedFor(fixture.seed, side) });
      // Any other method of the caller's is none of our business.
      return { choose: () => thinker.choose(), observe: thinker.observe.bind(thinker) };
    };
    results.add(await playFixture(tournament, fixture, create));
    await yieldIfDue();
  }
  return tournamentJson(standingsOf(results));
}

function listOf(what: string, players: unknown, game: GestureGame): OwnPlayer[] {
  if (!Array.isArray(players)) throw refusal(what, 'an array', players);
  return players.map((player: ThinkerId | Partial<OwnPlayer> | undefined) => {
    if (typeof player === 'string') {
      // A wrong id is the caller's mistake, and no forfeit.
      createThinker(player, game);
      return { name: player, create: (_, options) => createThinker(player, game, options) };
    }
    if (typeof player?.name === 'string' && typeof player.create === 'function')
      return player as OwnPlayer;
    throw refusal(
      'A player',
      "a Thinker's id or an object with a name and a create function",
      player,
    );
  });
}
