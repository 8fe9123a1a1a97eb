// What a commentator would point out: a streak, and the throw that decided it.
import { winnerOfThrow, type Side, type Throw } from './score.js';
import type { MatchRecord } from './setup.js';

export interface Streak {
  readonly side: Side;
  /** In rounds. A tie neither breaks a streak nor adds to it. */
  readonly length: number;
}

/** Who won the last round, and how many in a row. */
export function streakOf({ setup: { game }, log }: MatchRecord): Streak | undefined {
  let side: Side | undefined;
  let length = 0;
  for (let at = log.length - 1; at >= 0; at--) {
    const winner = winnerOfThrow(game, log[at]);
    side ??= winner;
    if (winner === undefined) continue;
    if (winner !== side) break;
    length++;
  }
  return side === undefined ? undefined : { side, length };
}

/** The throw that ended the last round. */
export function decidingThrow({ setup: { game }, log }: MatchRecord): Throw | undefined {
  return log.findLast((thrown) => winnerOfThrow(game, thrown) !== undefined);
}
