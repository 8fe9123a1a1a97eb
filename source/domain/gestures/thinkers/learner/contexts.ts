import type { History, Side } from './history.js';

/** A way of telling that the present is like some earlier moments. */
export interface Context {
  readonly name: string;
  /** Moments with the same key are alike. */
  readonly key: (history: History, size: number) => number;
  /** Where given, a side's next throw is counted in steps from this gesture, not as itself. */
  readonly origin?: (history: History, side: Side) => number;
}

const always = () => 0;
const ownLast = (history: History, side: Side) => history[side][0];

/** The last throw, the last two and so on, of one side or of both. */
export function ladder(watched: Side | 'both', longest: number): Context[] {
  return Array.from({ length: longest }, (_, rung) => lastThrows(watched, rung + 1));
}

function lastThrows(watched: Side | 'both', length: number): Context {
  return {
    name: `last ${length} of ${watched}`,
    key(history, size) {
      let key = 0;
      for (let age = 0; age < length; age++) key = key * size * size + history[watched][age];
      return key;
    },
  };
}

function rhythm(period: number): Context {
  return {
    name: `steps on a beat of ${period}`,
    key: ({ throws }) => throws % period,
    origin: ownLast,
  };
}

// In a cycle, the gap between two gestures says who won, and a step is "one up" or "one down".
const gap = (history: History) => history.step(history.mine[0], history.theirs[0]);
const theirStep = (history: History) => history.step(history.theirs[1], history.theirs[0]);

export const OVERALL: Context = { name: 'overall', key: always };

/** Contexts in which a habit shows sooner, because it is the same whatever gesture it starts at. */
export const RELATIVE_CONTEXTS: readonly Context[] = [
  { name: 'steps', key: always, origin: ownLast },
  { name: 'steps by gap', key: gap, origin: ownLast },
  {
    name: 'steps by gap and step',
    key: (history, size) => gap(history) * size + theirStep(history),
    origin: ownLast,
  },
  {
    name: 'steps from the other',
    key: always,
    origin: (history, side) => history[side === 'mine' ? 'theirs' : 'mine'][0],
  },
  { name: 'steps from the sum', key: always, origin: ({ mine, theirs }) => mine[0] + theirs[0] },
  rhythm(2),
  rhythm(3),
];
