import type { PongGame, Team } from './game.js';
import { after, type Position, standing, STANDINGS, thrower, winnerAt } from './position.js';

type Memo = (bigint | undefined)[];

/**
 * How many ways there are to finish from each position, by memoised recursion: the endings of a
 * position are those of the positions that its plays lead to. No count depends on the cups at the
 * start, so one tally serves every size of a game.
 */
export class Tally {
  private static readonly known = new WeakMap<PongGame, Tally>();

  static of(rules: PongGame): Tally {
    const tally = Tally.known.get(rules) ?? new Tally(rules);
    Tally.known.set(rules, tally);
    return tally;
  }

  private readonly allMemo: Memo = new Array<undefined>(STANDINGS);
  private readonly wonMemo: Memo = new Array<undefined>(STANDINGS);

  private constructor(private readonly rules: PongGame) {}

  /** The endings from a position: all of them, or those that `winner` wins. */
  endings(position: Position, winner?: Team): bigint {
    if (winner === undefined) return this.all(position);
    const won = this.wonByThrower(position);
    return winner === thrower(position) ? won : this.all(position) - won;
  }

  private all(position: Position): bigint {
    if (winnerAt(position)) return 1n;
    let count = this.allMemo[standing(position)];
    if (count !== undefined) return count;

    count = 0n;
    for (const play of this.rules.plays) {
      const next = after(this.rules, position, play);
      if (next !== undefined) count += this.all(next);
    }
    return (this.allMemo[standing(position)] = count);
  }

  /** The thrower wins every ending but those that the next thrower wins. */
  private wonByThrower(position: Position): bigint {
    const winner = winnerAt(position);
    if (winner) return winner === thrower(position) ? 1n : 0n;
    let count = this.wonMemo[standing(position)];
    if (count !== undefined) return count;

    count = this.all(position);
    for (const play of this.rules.plays) {
      const next = after(this.rules, position, play);
      if (next !== undefined) count -= this.wonByThrower(next);
    }
    return (this.wonMemo[standing(position)] = count);
  }
}
