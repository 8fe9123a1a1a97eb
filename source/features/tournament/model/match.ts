// Plays one match of a tournament, and says what is kept of it.
import { playWithForfeits, type Forfeit } from '#domain/gestures/forfeits.js';
import { Length } from '#domain/gestures/length.js';
import { Match } from '#domain/gestures/match.js';
import type { Player, PlayOptions } from '#domain/gestures/players.js';
import type { Side } from '#domain/gestures/score.js';
import type { Fixture, Tournament } from './schedule.js';
import { tallyOf, writeThrows, type Tally, type Throws } from './throws.js';

export interface Result extends Tally {
  readonly fixture: Fixture;
  readonly throws: Throws;
  /** If there are any, the match counts for nothing else. */
  readonly forfeits: readonly Forfeit[];
  /** By side. A match between Thinkers has none, so that its seed decides all of its result. */
  readonly conduct?: readonly Conduct[];
}

/** What a player did besides throwing. */
export interface Conduct {
  /** For all of its throws. Whole numbers add up to the same in any order. */
  readonly microseconds: number;
  /** Those that were replaced by random ones. */
  readonly invalidThrows: number;
  /** The end of it. */
  readonly printed: string;
}

export async function playFixture(
  { game, throws: count }: Tournament,
  fixture: Fixture,
  create: (side: Side) => Player,
  options?: PlayOptions,
): Promise<Result> {
  const match = new Match(game, new Length({ throws: count }));
  const forfeits = await playWithForfeits(match, create, options);
  const throws = writeThrows(game, match.log);
  return { fixture, throws, forfeits, ...tallyOf(game, throws) };
}
