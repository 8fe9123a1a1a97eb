import { otherOutcomes, type OutcomeChange } from '#domain/gestures/changes.js';
import type { Payoffs } from '#domain/gestures/game.js';
import { seededRandom } from '#domain/random.js';
import type { Steps } from '#domain/steps.js';
import { NullSpace } from './null-space.js';
import {
  oddOpening,
  tieTheUseless,
  towardsFair,
  upsetTheOrder,
  type Opening,
} from './shortcuts.js';

/** Work is counted in cells of the table visited. This much takes about a second. */
const WORK = 2e7;
const WORK_PER_STEP = 5e4;
/** What a pass over the table costs besides its cells. It matters in a small game. */
const OVERHEAD = 60;
/** The first set aims at a nearly even mix. Later ones vary it. */
const FIRST_EVENNESS = 0.8;

/** Changes that seem to balance the game, and the smallest share of the mix that shows it. */
interface Candidate {
  readonly changes: OutcomeChange[];
  readonly rarest: number;
}

/**
 * Sets of changes that seem to balance a game too large to try them all, best first. The search is
 * in floating point, so the caller must check them; one of them is sure to hold. It always does the
 * same work, and so always gives the same answer.
 */
export function* searchForChanges(
  payoffs: Payoffs,
  neverThrow: readonly number[],
): Steps<OutcomeChange[][]> {
  const found = new Map<string, Candidate>();
  function note(unsorted: readonly OutcomeChange[], rarest: number): void {
    const changes = unsorted.toSorted((a, b) => a.gesture - b.gesture || a.against - b.against);
    found.set(JSON.stringify(changes), { changes, rarest });
  }
  note(upsetTheOrder(payoffs), 0);
  note(tieTheUseless(payoffs, neverThrow), 0);

  const free: Opening = { changes: [], fixed: [] };
  const openings = payoffs.length % 2 === 1 ? [free] : [free, yield* oddOpening(payoffs)];
  for (const opening of openings) {
    yield* new GreedySearch(payoffs, opening, WORK / openings.length, note).run();
  }
  return [...found.values()]
    .sort((a, b) => a.changes.length - b.changes.length || b.rarest - a.rarest)
    .map(({ changes }) => changes);
}

/** An iterated greedy search: drop a few changes from the best set so far, and grow it again. */
class GreedySearch {
  private readonly random = seededRandom(1);
  private readonly moves: OutcomeChange[];
  private best: readonly OutcomeChange[] | undefined;
  private work = 0;
  private nextPause = 0;

  constructor(
    private readonly payoffs: Payoffs,
    private readonly opening: Opening,
    private readonly budget: number,
    private readonly note: (changes: readonly OutcomeChange[], rarest: number) => void,
  ) {
    const open = [...payoffs.keys()].filter((gesture) => !opening.fixed.includes(gesture));
    this.moves = open.flatMap((gesture, place) =>
      open.slice(place + 1).flatMap((against) =>
        otherOutcomes(payoffs[gesture][against]).map((outcome) => ({
          gesture,
          against,
          outcome,
        })),
      ),
    );
  }

  /** Grows one set from a nearly fair game and one from nothing, and improves on the better. */
  *run(): Steps<void> {
    const levelling = yield* towardsFair(this.payoffs, this.opening);
    const level = yield* NullSpace.of(this.payoffs, [...this.opening.changes, ...levelling]);
    yield* this.grow(level, levelling, 1);
    const start = yield* NullSpace.of(this.payoffs, this.opening.changes);
    yield* this.grow(start.copy(), [], FIRST_EVENNESS);
    while (this.work < this.budget) {
      const kept = this.random.below(4) === 0 ? [] : [...(this.best ?? [])];
      for (let drops = 2 + this.random.below(4); drops > 0 && kept.length > 0; drops--) {
        kept.splice(this.random.below(kept.length), 1);
      }
      // Greed alone would make the same choices again.
      const stray = this.moves[this.random.below(this.moves.length)];
      if (this.random.below(2) === 0 && !kept.some(isSamePair(stray))) kept.push(stray);
      const space = start.copy();
      for (const change of kept) {
        space.apply(change);
        if (this.spend(0.25)) yield;
      }
      yield* this.grow(space, kept, this.random.fraction());
      // Little is left to find once one change will do.
      if (this.best && this.best.length <= 1) this.work += this.budget / 500;
    }
  }

  /** Adds the most promising change until the game is balanced, or the set is too large. */
  private *grow(space: NullSpace, kept: readonly OutcomeChange[], evenness: number): Steps<void> {
    const most = this.best?.length ?? kept.length + 2 * this.payoffs.length;
    const changes = [...kept];
    for (;;) {
      if (this.spend(1)) yield;
      const rarest = space.rarestShare();
      if (rarest > 0 && changes.length <= most) {
        this.best = changes;
        this.note([...this.opening.changes, ...changes], rarest);
      }
      if (rarest > 0 || changes.length >= most || this.work > this.budget) return;
      space.aim(evenness);
      const change = space.bestOf(this.moves);
      if (!change) return;
      space.apply(change);
      changes.push(change);
    }
  }

  /** Counts passes over the table, and says whether it is time to pause. */
  private spend(passes: number): boolean {
    this.work += passes * (this.payoffs.length ** 2 + OVERHEAD);
    if (this.work < this.nextPause) return false;
    this.nextPause = this.work + WORK_PER_STEP;
    return true;
  }
}

const isSamePair = (one: OutcomeChange) => (other: OutcomeChange) =>
  one.gesture === other.gesture && one.against === other.against;
