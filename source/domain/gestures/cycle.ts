import type { GestureGame, Outcome } from './game.js';

export const CYCLES = ['next', 'previous'] as const;
export type Cycle = (typeof CYCLES)[number];

/** The outcome for a against b in a ring of an odd size, where each beats half of the others. */
export function outcomeInCycle(cycle: Cycle, size: number, a: number, b: number): Outcome {
  if (a === b) return 0;
  const isAhead = (b - a + size) % size < size / 2;
  return isAhead === (cycle === 'next') ? 1 : -1;
}

/** Which way round the gestures beat each other in their own order, if they are such a ring. */
export function cycleOf({ matrix }: GestureGame): Cycle | undefined {
  return CYCLES.find((way) =>
    matrix.every((row, a) =>
      row.every((cell, b) => cell === outcomeInCycle(way, row.length, a, b)),
    ),
  );
}
