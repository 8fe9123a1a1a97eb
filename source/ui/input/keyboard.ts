import { unstable_IdlePriority, unstable_scheduleCallback } from 'scheduler';
import type { Key } from '../../platform/terminal/key-decoder.js';

export interface Reaction {
  readonly run: () => void;
  /** Whether it can run on what the last frame knew. */
  readonly quick: boolean;
}

const SEQUENCES: Partial<Record<string, string>> = { up: '\x1b[A', down: '\x1b[B', enter: '\r' };

/**
 * Hands keys to the current screen, one at a time and in order. After a key that may change the
 * screen it waits for React, so that no key meets stale state; quick keys share one frame.
 */
export class Keyboard {
  private readonly queue: Key[] = [];
  private listener: ((key: Key) => Reaction) | undefined;
  private waiting = false;
  private stale = false;

  constructor(private readonly sendToInk: (sequence: string) => void) {}

  listen(listener: (key: Key) => Reaction): void {
    if (!this.listener) this.settle();
    this.listener = listener;
  }

  /** Keys that follow a quit must do nothing. */
  stop(): void {
    this.queue.length = 0;
  }

  press(keys: readonly Key[]): void {
    for (const key of keys) this.queue.push(key);
    this.drain();
  }

  /** For a menu, which reads Ink's own input. Ink is sent only whole keys that it knows. */
  readonly forward = ({ name }: Key): void => this.sendToInk(SEQUENCES[name] ?? '');

  /** Holds the next key back until React has nothing left to do. */
  settle(): void {
    if (this.waiting) return;
    this.waiting = true;
    const resume = () => {
      this.waiting = this.stale = false;
      this.drain();
    };
    // React queues its work in a microtask, which must come first.
    setImmediate(() => unstable_scheduleCallback(unstable_IdlePriority, resume));
  }

  private drain(): void {
    while (this.listener && !this.waiting && this.queue.length > 0) {
      const { run, quick } = this.listener(this.queue[0]);
      if (this.stale && !quick) return this.settle();
      this.queue.shift();
      run();
      this.stale = true;
      if (!quick) this.settle();
    }
  }
}
