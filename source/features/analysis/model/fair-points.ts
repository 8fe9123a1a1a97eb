import type { PointsChange } from '#domain/gestures/changes.js';
import type { Payoffs } from '#domain/gestures/game.js';
import { rowSums } from '#domain/gestures/solver/equilibrium.js';
import { LIMITS } from '#domain/limits.js';
import type { Steps } from '#domain/steps.js';

/**
 * The smallest total increase in points that makes the game fair, or null if none does.
 *
 * It is a minimum-cost flow. Raising a win by a point moves a point of deficit from the winner to
 * the loser, at a cost of 1, and all deficits must reach gestures with a surplus. Each pass finds
 * the shortest distances, and then a blocking flow along shortest paths (the primal-dual method).
 */
export function* findFairPoints(original: Payoffs): Steps<PointsChange[] | null> {
  const payoffs = original.map((row) => [...row]);
  const nets = rowSums(payoffs);
  const gestures = [...payoffs.keys()];

  /** The residual capacity from a to b. Where a loses, using it undoes an increase. */
  const capacity = (a: number, b: number) =>
    (original[a][b] > 0 ? LIMITS.points : original[a][b]) - payoffs[a][b];
  /** The extra 1 only breaks ties, in favour of short paths, so that cheapest paths never loop. */
  const cost = (a: number, b: number) => Math.sign(original[a][b]) * gestures.length + 1;

  /** From the nearest gesture with a deficit, by the Bellman-Ford algorithm. */
  function distances(): number[] {
    const distance = nets.map((net) => (net < 0 ? 0 : Infinity));
    const queue = new Set(gestures.filter((gesture) => nets[gesture] < 0));
    for (const a of queue) {
      queue.delete(a);
      for (const b of gestures) {
        if (distance[a] + cost(a, b) >= distance[b] || capacity(a, b) === 0) continue;
        distance[b] = distance[a] + cost(a, b);
        queue.add(b);
      }
    }
    return distance;
  }

  /**
   * Sends up to `most` of a's deficit along shortest paths, and returns how much arrived. `next`
   * holds each gesture's first edge that is not yet blocked, as in Dinic's algorithm.
   */
  function augment(a: number, most: number, distance: number[], next: number[]): number {
    let sent = Math.min(most, Math.max(nets[a], 0));
    nets[a] -= sent;
    while (sent < most && next[a] < gestures.length) {
      const b = next[a];
      if (distance[a] + cost(a, b) === distance[b] && capacity(a, b) > 0) {
        const delta = augment(b, Math.min(most - sent, capacity(a, b)), distance, next);
        payoffs[a][b] += delta;
        payoffs[b][a] -= delta;
        sent += delta;
      }
      if (sent < most) next[a]++;
    }
    return sent;
  }

  while (nets.some((net) => net < 0)) {
    const distance = distances();
    if (gestures.some((gesture) => nets[gesture] > 0 && distance[gesture] === Infinity))
      return null;
    const next = gestures.map(() => 0);
    for (const gesture of gestures) {
      if (nets[gesture] < 0) nets[gesture] += augment(gesture, -nets[gesture], distance, next);
    }
    yield;
  }
  return payoffs.flatMap((row, winner) =>
    row.flatMap((points, loser) =>
      points > original[winner][loser] ? [{ winner, loser, points }] : [],
    ),
  );
}
