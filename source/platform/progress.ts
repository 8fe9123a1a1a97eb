import { isatty } from 'node:tty';
import { writeMessage } from './output.js';

const QUIET_START_MS = 500;
const INTERVAL_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

/** A line on stderr with the share done and the time left, for long work on a terminal. */
export class Progress {
  private readonly visible = isatty(2) && process.env.TERM !== 'dumb';
  private readonly started = Date.now();
  private due = this.started + QUIET_START_MS;
  private shown = false;

  constructor(private readonly activity: string) {}

  /** `share` runs from 0 to 1. */
  update(share: number): void {
    const now = Date.now();
    if (!this.visible || now < this.due) return;
    this.due = now + INTERVAL_MS;
    this.shown = true;
    const left = duration((((now - this.started) / 1000) * (1 - share)) / share);
    writeMessage(`${CLEAR_LINE}${this.activity}: ${(share * 100).toFixed(1)}%, ${left} left`);
  }

  finish(): void {
    if (this.shown) writeMessage(CLEAR_LINE);
  }
}

const YEAR = 365 * 86_400;
const UNITS = [
  ['years', YEAR],
  ['days', 86_400],
  ['hours', 3600],
  ['minutes', 60],
] as const;

function duration(seconds: number): string {
  if (seconds > 1000 * YEAR) return 'over 1,000 years';
  const [unit, size] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ['s', 1];
  return `${Math.ceil(seconds / size)} ${unit}`;
}
