// Players, and the one loop that takes two of them through a match.
import { LIMITS } from '../limits.js';
import { seededRandom } from '../random.js';
import type { Match } from './match.js';
import type { Side, Throw } from './score.js';
import type { Setup } from './setup.js';
import { THINKERS, type ThinkerId } from './thinkers/registry.js';
import type { Thinker } from './thinkers/thinker.js';

/** Anything that throws: a Thinker, a person at the keys, or a bot. */
export interface Player {
  choose(): number | Promise<number>;
  observe(mine: number, theirs: number): void;
  /** For one that runs a process: lets it exit after a whole match. It may still forfeit here. */
  finish?(): Promise<void>;
  /** Ends its process at once. */
  stop?(): void;
  /** For one whose invalid throws are replaced: how many have been. */
  readonly invalidThrows?: number;
}

export interface PlayOptions {
  /** Stops the match, even while a Player is still choosing. */
  readonly signal?: AbortSignal;
  /** Play waits for a promise from here, which is how a long run lets other work in. */
  readonly afterThrow?: (thrown: Throw) => Promise<void> | void;
}

/**
 * Plays until the match is over, reaches the limit on throws, or is stopped. Both Players have
 * chosen before either is told anything, which is why none can cheat.
 */
export async function playMatch(
  match: Match,
  [first, second]: readonly [Player, Player],
  { signal, afterThrow }: PlayOptions = {},
): Promise<void> {
  let stopWaiting: ((nothing: undefined) => void) | undefined;
  const stop = () => stopWaiting?.(undefined);
  const whenBoth = (a: number | Promise<number>, b: number | Promise<number>) =>
    new Promise<Throw | undefined>((resolve, reject) => {
      stopWaiting = resolve;
      Promise.all([Promise.resolve(a), Promise.resolve(b)]).then(resolve, reject);
    });

  signal?.addEventListener('abort', stop);
  try {
    while (!match.over && !match.atThrowLimit && !signal?.aborted) {
      const a = first.choose();
      const b = second.choose();
      // Thinkers answer at once, and a needless await would cost more than they do.
      const atOnce = typeof a === 'number' && typeof b === 'number';
      const thrown: Throw | undefined = atOnce ? [a, b] : await whenBoth(a, b);
      if (!thrown || signal?.aborted) return;
      match.record(thrown);
      first.observe(thrown[0], thrown[1]);
      second.observe(thrown[1], thrown[0]);
      const pause = afterThrow?.(thrown);
      if (pause) await pause;
    }
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}

/** Side 1 gets a seed of its own: with the same one, twin Thinkers would tie for ever. */
export function seedFor(seed: number, side: Side): number {
  return side === 0 ? seed : seededRandom(seed).below(LIMITS.seed + 1);
}

export function thinkerFor(
  id: ThinkerId,
  { game, seed }: Pick<Setup, 'game' | 'seed'>,
  side: Side,
): Thinker {
  return THINKERS[id].create(game, seededRandom(seedFor(seed, side)));
}

/** Replays one side of a log. A Thinker gets the same calls as before, which restores its state. */
export function replaying(log: readonly Throw[], side: Side, thinker?: Player): Player {
  let next = 0;
  return {
    choose() {
      void thinker?.choose();
      return log[next++][side];
    },
    observe: (mine, theirs) => thinker?.observe(mine, theirs),
  };
}
