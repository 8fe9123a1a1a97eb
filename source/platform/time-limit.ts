// A limit on another program's time, which the user may suspend along with us.

const LONGEST_TICK_MS = 50;

/**
 * Time is counted in ticks, and a late tick is capped, so that a suspension of any length uses up
 * almost none of it.
 */
export class TimeLimit {
  private limit: number | undefined;
  private used = 0;
  private tick = 0;
  private clock = now;
  private lastCounted = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onTimeUp: () => void) {}

  /** Replaces any earlier limit. */
  set(milliseconds: number, clock = now): void {
    const tick = Math.min(LONGEST_TICK_MS, Math.ceil(milliseconds / 10));
    this.limit = milliseconds;
    this.used = 0;
    this.clock = clock;
    this.lastCounted = clock();
    // A bot gets a limit for each throw, and a timer for each would cost more than a quick throw.
    if (this.timer && tick === this.tick) return;
    this.tick = tick;
    this.wait(tick);
  }

  /** Returns how much of it was used. */
  clear(): number {
    if (this.limit !== undefined) this.count();
    this.limit = undefined;
    return this.used;
  }

  private wait(milliseconds: number): void {
    clearTimeout(this.timer);
    // Output that came while we were busy is read first, and may yet clear the limit.
    this.timer = setTimeout(() => setImmediate(() => this.check()), milliseconds).unref();
  }

  private check(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.limit === undefined) return;
    this.count();
    if (this.used >= this.limit) this.onTimeUp();
    else this.wait(Math.min(this.tick, this.limit - this.used));
  }

  private count(): void {
    const time = this.clock();
    this.used += Math.min(time - this.lastCounted, 2 * this.tick);
    this.lastCounted = time;
  }
}

function now(): number {
  return performance.now();
}
