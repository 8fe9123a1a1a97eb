// What a commentator would point out: a streak, match point, the throw that decided it.
import { payoffsOf } from './game.js';
import { isOver, otherSide, SIDES, winnerOfThrow, type Side, type Throw } from './match.js';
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

/** The sides that one round could make the winner. One that can no longer lose is not counted. */
export function atMatchPoint({ setup: { game, length }, score }: MatchRecord): Side[] {
  if (isOver(length, score)) return [];
  const { wins, points } = score;
  if ('race' in length) return SIDES.filter((side) => wins[side] + 1 === length.race[side]);

  const most = Math.max(...payoffsOf(game).map((row) => Math.max(...row)));
  if ('firstTo' in length) return SIDES.filter((side) => points[side] + most >= length.firstTo);

  const toGo = 'rounds' in length ? length.rounds - score.rounds : length.throws - score.throws;
  return SIDES.filter((side) => {
    const lead = points[side] - points[otherSide(side)];
    return toGo === 1 && lead + most > 0 && lead <= most;
  });
}

/** The throw that ended the last round. */
export function decidingThrow({ setup: { game }, log }: MatchRecord): Throw | undefined {
  return log.findLast((thrown) => winnerOfThrow(game, thrown) !== undefined);
}
