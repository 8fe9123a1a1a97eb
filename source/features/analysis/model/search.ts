import { otherOutcomes, type OutcomeChange } from '#domain/gestures/changes.js';
import type { Payoffs } from '#domain/gestures/game.js';
import { seededRandom } from '#domain/random.js';
import type { Steps } from '#domain/steps.js';
import {
  reduceToOdd,
  reverseExtremes,
  tieUnused,
  towardsFair,
  type Constraints,
} from './heuristics.js';
import { NullSpace } from './null-space.js';

/** Work is counted in cells of the table visited. This much takes about a second. */
const BUDGET = 2e7;
const WORK_PER_STEP = 5e4;
/** What a pass over the table costs besides its cells. It matters in a small game. */
const OVERHEAD = 60;
/** The first set aims at a nearly even mix. Later ones vary it. */
const FIRST_EVENNESS = 0.8;

/** Changes that seem to balance the game, and the smallest probability in the mix that shows it. */
interface Candidate {
  readonly changes: OutcomeChange[];
  readonly minProbability: number;
}

/**
 * Sets of changes that seem to balance a game too large for exhaustive search, best first. The
 * search is in floating point, so the caller must verify them; at least one is valid. Its budget is
 * work and not time, so it is deterministic.
 */
export function* searchForChanges(
  payoffs: Payoffs,
  neverThrow: readonly number[],
): Steps<OutcomeChange[][]> {
  const found = new Map<string, Candidate>();
  function record(unsorted: readonly OutcomeChange[], minProbability: number): void {
    const changes = unsorted.toSorted((a, b) => a.gesture - b.gesture || a.against - b.against);
    found.set(JSON.stringify(changes), { changes, minProbability });
  }
  record(reverseExtremes(payoffs), 0);
  record(tieUnused(payoffs, neverThrow), 0);

  const free: Constraints = { changes: [], fixed: [] };
  const constraintSets = payoffs.length % 2 === 1 ? [free] : [free, yield* reduceToOdd(payoffs)];
  for (const constraints of constraintSets) {
    yield* new GreedySearch(payoffs, constraints, BUDGET / constraintSets.length, record).run();
  }
  return [...found.values()]
    .sort((a, b) => a.changes.length - b.changes.length || b.minProbability - a.minProbability)
    .map(({ changes }) => changes);
}

/** An iterated greedy search: remove a few changes from the best set so far, and rebuild it. */
class GreedySearch {
  private readonly random = seededRandom(1);
  private readonly moves: OutcomeChange[];
  private best: readonly OutcomeChange[] | undefined;
  private work = 0;
  private nextPause = 0;

  constructor(
    private readonly payoffs: Payoffs,
    private readonly constraints: Constraints,
    private readonly budget: number,
    private readonly record: (changes: readonly OutcomeChange[], minProbability: number) => void,
  ) {
    const open = [...payoffs.keys()].filter((gesture) => !constraints.fixed.includes(gesture));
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

  /** Constructs one set from a nearly fair game and one from scratch, and improves on the better. */
  *run(): Steps<void> {
    const fairChanges = yield* towardsFair(this.payoffs, this.constraints);
    const nearlyFair = yield* NullSpace.of(this.payoffs, [
      ...this.constraints.changes,
      ...fairChanges,
    ]);
    yield* this.construct(nearlyFair, fairChanges, 1);
    const start = yield* NullSpace.of(this.payoffs, this.constraints.changes);
    yield* this.construct(start.copy(), [], FIRST_EVENNESS);
    while (this.work < this.budget) {
      const kept = this.random.below(4) === 0 ? [] : [...(this.best ?? [])];
      for (let drops = 2 + this.random.below(4); drops > 0 && kept.length > 0; drops--) {
        kept.splice(this.random.below(kept.length), 1);
      }
      // Without a random move, the greedy step would make the same choices again.
      const perturbation = this.moves[this.random.below(this.moves.length)];
      if (this.random.below(2) === 0 && !kept.some(isSamePair(perturbation)))
        kept.push(perturbation);
      const space = start.copy();
      for (const change of kept) {
        space.apply(change);
        if (this.spend(0.25)) yield;
      }
      yield* this.construct(space, kept, this.random.fraction());
      // A single change cannot be improved on, so the budget is used up faster.
      if (this.best && this.best.length <= 1) this.work += this.budget / 500;
    }
  }

  /** Adds the most promising change until the game is balanced, or the set is too large. */
  private *construct(
    space: NullSpace,
    kept: readonly OutcomeChange[],
    evenness: number,
  ): Steps<void> {
    const most = this.best?.length ?? kept.length + 2 * this.payoffs.length;
    const changes = [...kept];
    for (;;) {
      if (this.spend(1)) yield;
      const minProbability = space.minProbability();
      if (minProbability > 0 && changes.length <= most) {
        this.best = changes;
        this.record([...this.constraints.changes, ...changes], minProbability);
      }
      if (minProbability > 0 || changes.length >= most || this.work > this.budget) return;
      space.retarget(evenness);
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
