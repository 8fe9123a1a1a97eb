import type { Outcome } from '../gestures/game.js';

export const CYCLES = ['next', 'previous'] as const;
export type Cycle = (typeof CYCLES)[number];

/** The outcome for a against b in a ring of an odd size, where each beats half of the others. */
export function outcomeInCycle(cycle: Cycle, size: number, a: number, b: number): Outcome {
  if (a === b) return 0;
  const isAhead = (b - a + size) % size < size / 2;
  return isAhead === (cycle === 'next') ? 1 : -1;
}
