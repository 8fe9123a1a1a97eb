import { otherOutcomes, type OutcomeChange } from '#domain/gestures/changes.js';
import type { Payoffs } from '#domain/gestures/game.js';
import type { Steps } from '#domain/steps.js';

/** With more gestures there are too many games to try, and a Pfaffian could exceed 2^53. */
export const EXHAUSTIVE_LIMIT = 7;
const GAMES_PER_STEP = 4096;

/** Every smallest set of changes that balances the game, by iterative deepening. */
export function* findAllFewest(payoffs: Payoffs): Steps<OutcomeChange[][]> {
  const pfaffians = new Pfaffians(payoffs.length);
  const moves: Move[] = [];
  for (const [gesture, row] of payoffs.entries()) {
    for (let against = gesture + 1; against < row.length; against++) {
      const pair = pfaffians.pair(gesture, against);
      pfaffians.add(pair, row[against]);
      const nextPair = moves.length + 2;
      for (const outcome of otherOutcomes(row[against])) {
        const change = { gesture, against, outcome };
        moves.push({ change, pair, delta: outcome - row[against], nextPair });
      }
    }
  }

  const found: OutcomeChange[][] = pfaffians.isBalanced() ? [[]] : [];
  // This ends, because a game of nothing but ties is balanced.
  for (let count = 1; found.length === 0; count++) {
    // Depth first, with a stack: a generator for each level would be several times as slow.
    const made: number[] = [];
    for (let next = 0, tried = 1; ; tried++) {
      if (tried % GAMES_PER_STEP === 0) yield;
      const left = count - made.length;
      if (left > 1 && next <= moves.length - 2 * left + 1) {
        made.push(next);
        pfaffians.add(moves[next].pair, moves[next].delta);
        next = moves[next].nextPair;
        continue;
      }
      for (; left === 1 && next < moves.length; next++) {
        if (!pfaffians.isBalancedAfter(moves[next].pair, moves[next].delta)) continue;
        found.push([...made, next].map((move) => moves[move].change));
      }
      const last = made.pop();
      if (last === undefined) break;
      pfaffians.add(moves[last].pair, -moves[last].delta);
      next = last + 1;
    }
  }
  return found;
}

interface Move {
  readonly change: OutcomeChange;
  readonly pair: Pair;
  /** What the change adds to the pair's payoff. */
  readonly delta: number;
  /** The index of the first move of the next pair. */
  readonly nextPair: number;
}

/** A pair of gestures, as the terms that its payoff adds to the Pfaffians. */
interface Pair {
  readonly terms: readonly Term[];
  /** For the largest even sets only, with the sign that makes each Pfaffian a weight. */
  readonly largest: readonly (Term & { readonly weightSign: number })[];
}

/** The Pfaffian of `set` includes `sign × payoff × the Pfaffian of rest`. */
interface Term {
  readonly set: number;
  readonly rest: number;
  readonly sign: number;
}

/**
 * The Pfaffian of the payoff matrix of each even set of gestures. A set is a bit mask. They say
 * exactly whether the game is balanced, about a thousand times as fast as solving it, and a changed
 * payoff takes at most 16 multiplications to update. The game starts as all ties.
 */
class Pfaffians {
  private readonly values: Float64Array;
  private readonly all: number;
  private readonly evenSets: number[];
  /** For each odd size, largest first: each set of that size, as the bits of its gestures. */
  private readonly oddSets: { set: number; bits: number[] }[][];

  constructor(size: number) {
    this.all = 2 ** size - 1;
    this.values = new Float64Array(2 ** size).fill(1, 0, 1);
    const sets = Array.from(this.values, (_, set) => ({ set, bits: bitsOf(set) }));
    this.evenSets = sets.filter(({ bits }) => bits.length % 2 === 0).map(({ set }) => set);
    this.oddSets = [7, 5, 3, 1].map((odd) => sets.filter(({ bits }) => bits.length === odd));
  }

  pair(gesture: number, later: number): Pair {
    const both = (1 << gesture) | (1 << later);
    const between = (1 << later) - (2 << gesture);
    const termOf = (set: number): Term => {
      const sign = (set & both) === both ? (-1) ** bitsOf(set & between).length : 0;
      return { set, rest: set ^ both, sign };
    };
    const bits = bitsOf(this.all);
    const largest = bits.length % 2 === 0 ? [this.all] : bits.map((bit) => this.all ^ bit);
    return {
      terms: this.evenSets.map(termOf).filter(({ sign }) => sign !== 0),
      largest: largest.map((set, place) => ({ ...termOf(set), weightSign: (-1) ** place })),
    };
  }

  add({ terms }: Pair, delta: number): void {
    for (const { set, rest, sign } of terms) this.values[set] += sign * delta * this.values[rest];
  }

  /** Nearly every change is ruled out by the largest sets, without being made. */
  isBalancedAfter(pair: Pair, delta: number): boolean {
    let previous = 0;
    for (const { set, rest, sign, weightSign } of pair.largest) {
      const weight = weightSign * (this.values[set] + sign * delta * this.values[rest]);
      if (weight * previous < 0 || (set === this.all && weight !== 0)) return false;
      previous = weight;
    }
    this.add(pair, delta);
    const balanced = this.isBalanced();
    this.add(pair, -delta);
    return balanced;
  }

  /**
   * A game is balanced when its matrix has a strictly positive null vector. In an odd set, the
   * Pfaffians without each gesture in turn, with alternating signs, are a null vector of that set's
   * matrix. The largest sets for which they are not all 0 give every extreme ray of the nonnegative
   * null vectors, so those of one sign must cover all the gestures.
   */
  isBalanced(): boolean {
    if (this.values[this.all] !== 0) return false;
    for (const sets of this.oddSets) {
      let weighted = 0;
      let covered = 0;
      for (const { set, bits } of sets) {
        let positive = 0;
        let negative = 0;
        for (let place = 0; place < bits.length; place++) {
          const weight = this.values[set ^ bits[place]] * (place % 2 ? -1 : 1);
          if (weight > 0) positive |= bits[place];
          else if (weight < 0) negative |= bits[place];
        }
        weighted |= positive | negative;
        if (positive === 0 || negative === 0) covered |= positive | negative;
      }
      if (weighted !== 0) return covered === this.all;
    }
    return false;
  }
}

function bitsOf(set: number): number[] {
  return [1, 2, 4, 8, 16, 32, 64].filter((bit) => set & bit);
}
