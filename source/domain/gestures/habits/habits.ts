import type { GestureGame, Throw } from '../game.js';
import { candidatesOf } from './candidates.js';
import { byResult, MOVES, type Result, sequelsOf, timesMade } from './sequels.js';
import { strongestHabit } from './strongest.js';

/** What the Friend did next, compared with their own last gesture. */
export interface Reactions {
  readonly kept: number;
  /** Switched to a gesture that beats their last. */
  readonly up: number;
  /** Switched to a gesture that loses to their last. */
  readonly down: number;
  /** Switched to a gesture that ties with their last, which only some games allow. */
  readonly other: number;
}

/** A match from the Friend's side. */
export interface Habits {
  /** How often each gesture was thrown, tied throws included. */
  readonly counts: readonly number[];
  readonly after: Readonly<Record<Result, Reactions>>;
  /** The Friend's wins less their losses, after each round. */
  readonly runningScore: readonly number[];
  /** One sentence, or nothing when chance could well explain all that was seen. */
  readonly strongest: string | undefined;
}

export function habitsOf(game: GestureGame, log: readonly Throw[]): Habits {
  const counts = game.gestures.map(() => 0);
  const runningScore: number[] = [];
  let score = 0;
  for (const { computer, friend } of log) {
    counts[friend]++;
    const outcome = game.matrix[friend][computer];
    if (outcome !== 0) runningScore.push((score += outcome));
  }

  const own = sequelsOf(game, log, 'friend');
  const after = byResult((result) => ({
    kept: timesMade(game, own[result], MOVES.same),
    up: timesMade(game, own[result], MOVES.beating),
    down: timesMade(game, own[result], MOVES.losing),
    other: timesMade(game, own[result], MOVES.tying),
  }));
  const strongest = strongestHabit(candidatesOf(game, log, counts, own));
  return { counts, after, runningScore, strongest };
}
