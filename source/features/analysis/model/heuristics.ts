// Heuristics for balancing a game, which the search starts from or falls back on.
import type { OutcomeChange } from '#domain/gestures/changes.js';
import type { Outcome, Payoffs } from '#domain/gestures/game.js';
import { rowSums } from '#domain/gestures/solver/equilibrium.js';
import type { Steps } from '#domain/steps.js';

/** Changes that a search takes as given, and the gestures whose outcomes it must not change. */
export interface Constraints {
  readonly changes: readonly OutcomeChange[];
  readonly fixed: readonly number[];
}

/** The change that gives a this outcome against b, unless it has it already. */
function changeTo(payoffs: Payoffs, a: number, b: number, outcome: number): OutcomeChange[] {
  if (Math.sign(payoffs[a][b]) === outcome) return [];
  return a < b
    ? [{ gesture: a, against: b, outcome: outcome as Outcome }]
    : [{ gesture: b, against: a, outcome: (0 - outcome) as Outcome }];
}

/**
 * An even game is balanced only if its determinant is exactly 0, which a search seldom hits in a
 * large one. It reduces to an odd game once two gestures are duplicates, or one ties with all the
 * rest. This finds the cheapest such reduction.
 */
export function* reduceToOdd(payoffs: Payoffs): Steps<Constraints> {
  const gestures = [...payoffs.keys()];
  const options: Constraints[] = [];
  for (const a of gestures) {
    const similarity = payoffs.map((row, b) =>
      a === b ? -1 : row.filter((payoff, other) => payoff === payoffs[a][other]).length,
    );
    const closest = similarity.indexOf(Math.max(...similarity));
    options.push(
      { changes: makeDuplicates(payoffs, a, closest), fixed: [a, closest] },
      { changes: gestures.flatMap((other) => changeTo(payoffs, a, other, 0)), fixed: [a] },
    );
    yield;
  }
  return options.reduce((best, next) => (next.changes.length < best.changes.length ? next : best));
}

function makeDuplicates(payoffs: Payoffs, a: number, b: number): OutcomeChange[] {
  const changes = payoffs[a].flatMap((first, other) => {
    const second = payoffs[b][other];
    if (other === a || other === b || first === second) return [];
    // Only a tie or a win of 1 point can be copied, and only over another outcome.
    const outcome = [first, second].find((own) => Math.abs(own) <= 1 && first * second <= 0) ?? 0;
    return [a, b].flatMap((duplicate) => changeTo(payoffs, duplicate, other, outcome));
  });
  return [...changeTo(payoffs, a, b, 0), ...changes];
}

/** Further changes that greedily even out the gestures' net points, the furthest from 0 first. */
export function* towardsFair(payoffs: Payoffs, constraints: Constraints): Steps<OutcomeChange[]> {
  const nets = rowSums(payoffs);
  const isFixed = (gesture: number) => constraints.fixed.includes(gesture);
  const changed = payoffs.map((row, a) => row.map((_, b) => a === b || isFixed(a) || isFixed(b)));
  const make = (a: number, b: number, outcome: number) => {
    nets[a] += outcome - payoffs[a][b];
    nets[b] -= outcome - payoffs[a][b];
    changed[a][b] = changed[b][a] = true;
  };
  for (const { gesture, against, outcome } of constraints.changes) make(gesture, against, outcome);
  const changes: OutcomeChange[] = [];

  function bestChangeOf(a: number) {
    let best = { a, b: a, outcome: 0, gain: 0 };
    for (const [b, payoff] of payoffs[a].entries()) {
      for (let outcome = -1; outcome <= 1 && !changed[a][b]; outcome++) {
        const delta = outcome - payoff;
        // Half the fall in the sum of the squared nets.
        const gain = delta * (nets[b] - nets[a] - delta);
        if (gain > best.gain && outcome !== Math.sign(payoff)) best = { a, b, outcome, gain };
      }
    }
    return best;
  }

  const open = [...payoffs.keys()];
  while (open.length > 0) {
    const furthest = open.reduce((a, b) => (Math.abs(nets[b]) > Math.abs(nets[a]) ? b : a));
    const { a, b, outcome, gain } = bestChangeOf(furthest);
    if (gain === 0) {
      open.splice(open.indexOf(a), 1);
      continue;
    }
    make(a, b, outcome);
    if (changes.push(...changeTo(payoffs, a, b, outcome)) % 64 === 0) yield;
  }
  return changes;
}

/**
 * Balances a transitive game, where greedy search stalls: the weakest gesture beats the strongest,
 * as water does fire, the next weakest the next strongest, and so on. A last pair ties.
 */
export function reverseExtremes(payoffs: Payoffs): OutcomeChange[] {
  const nets = rowSums(payoffs);
  const order = [...payoffs.keys()].sort((a, b) => nets[b] - nets[a]);
  return order.slice(0, order.length >> 1).flatMap((strong, place) => {
    const opposite = order.length - 1 - place;
    return changeTo(payoffs, strong, order[opposite], opposite === place + 1 ? 0 : -1);
  });
}

/** The last resort, which always balances: whatever best play never throws ties with everything. */
export function tieUnused(payoffs: Payoffs, unused: readonly number[]): OutcomeChange[] {
  const isUnused = payoffs.map((_, gesture) => unused.includes(gesture));
  return payoffs.flatMap((row, a) =>
    row.flatMap((_, b) =>
      a < b && (isUnused[a] || isUnused[b]) ? changeTo(payoffs, a, b, 0) : [],
    ),
  );
}
