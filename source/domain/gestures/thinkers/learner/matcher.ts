import { Guess, type Predictor } from './guess.js';
import { type History, REACH, type Side, SIDES } from './history.js';
import type { Payoffs } from './payoffs.js';

/** A repeat's vote is its length cubed, up to this length. */
const FULL_LENGTH = 12;
const DOUBT = 3;

/** Finds the earlier moments that the latest throws repeat, and guesses that what followed will. */
export class Matcher implements Predictor {
  readonly guesses: readonly Guess[];
  /** What followed the longest repeat (the latest of equals), and what all of them vote for. */
  private readonly longest: readonly Guess[];
  private readonly voted: readonly Guess[];
  /** By age, how many throws earlier the same was thrown: a chain through its occurrences. */
  private readonly gaps = new Uint16Array(REACH);
  /** By lag, the length of the repeat that was last found that many throws back. */
  private readonly lengths = new Int32Array(REACH);

  constructor(
    private readonly watched: Side | 'both',
    payoffs: Payoffs,
  ) {
    [this.longest, this.voted] = ['longest repeat', 'all repeats'].map((kind) =>
      SIDES.map((side) => new Guess(`${kind} of ${watched}: ${side}`, payoffs)),
    );
    this.guesses = [...this.longest, ...this.voted];
  }

  update(history: History): void {
    const { gaps, lengths } = this;
    const { theirs, mine, throws } = history;
    const watched = history[this.watched];
    const gap = watched.indexOf(watched[0], 1);
    gaps.copyWithin(1, 0)[0] = gap < 0 ? REACH : gap;

    for (const guess of this.guesses) guess.reset();
    const [theirVotes, myVotes] = this.voted.map(({ odds }) => odds);
    const horizon = Math.min(throws, REACH - 1);
    let best = 0;
    for (let lag = gaps[0]; lag < horizon; lag += gaps[lag]) {
      lengths[lag] = watched[lag + 1] === watched[1] ? lengths[lag] + 1 : 1;
      const length = Math.min(lengths[lag], FULL_LENGTH);
      theirVotes[theirs[lag - 1]] += length * length * length;
      myVotes[mine[lag - 1]] += length * length * length;
      if (lengths[lag] > lengths[best]) best = lag;
    }
    if (best > 0) {
      SIDES.forEach((side, at) => (this.longest[at].odds[history[side][best - 1]] = lengths[best]));
    }
    for (const guess of this.guesses) guess.settle(DOUBT);
  }
}
