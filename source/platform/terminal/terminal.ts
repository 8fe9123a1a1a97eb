import { EventEmitter } from 'node:events';
import { writeAll } from '../output.js';
import { KeyDecoder, type Key } from './key-decoder.js';
import type { Size } from './painter.js';

// The alternate screen, no cursor, no wrapping at the edge, and pastes in brackets.
const ENTER_MODES = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE_MODES = '\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l';
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const HAS_JOB_CONTROL = process.platform !== 'win32';

interface TerminalEvents {
  keys: [keys: Key[]];
  /** The screen must be drawn afresh: it was resized, or somebody else has had it. */
  disturbed: [];
  /** A signal is about to end the process. */
  dying: [];
}

/** The user's terminal, borrowed for full screens and given back however the program ends. */
export class Terminal extends EventEmitter<TerminalEvents> {
  private readonly decoder = new KeyDecoder();
  private borrowed = false;
  private waiting: NodeJS.Timeout | undefined;

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  open(): void {
    // Before Node prints a crash, which the alternate screen would swallow.
    process.on('uncaughtExceptionMonitor', () => this.giveBack());
    process.on('exit', () => this.giveBack());
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.die(signal));
    if (HAS_JOB_CONTROL) process.on('SIGTSTP', this.suspend).on('SIGCONT', this.reclaim);
    process.stdout.on('resize', () => this.emit('disturbed'));

    this.borrow();
    const hungUp = () => this.die('SIGHUP');
    process.stdin
      .setEncoding('utf8')
      .on('data', this.receive)
      .on('end', hungUp)
      .on('error', hungUp);
  }

  close(): void {
    clearTimeout(this.waiting);
    process.stdin.off('data', this.receive).pause();
    this.giveBack();
  }

  draw(text: string): void {
    if (!this.borrowed) return;
    // Windows consoles take text, not UTF-8 bytes.
    if (HAS_JOB_CONTROL) unlessGone(() => writeAll(1, Buffer.from(text)));
    else process.stdout.write(text);
  }

  private borrow(): void {
    process.stdin.setRawMode(true);
    this.borrowed = true;
    this.draw(ENTER_MODES);
  }

  private giveBack(): void {
    if (!this.borrowed) return;
    this.draw(LEAVE_MODES);
    this.borrowed = false;
    unlessGone(() => process.stdin.setRawMode(false));
  }

  private readonly receive = (chunk: string): void => {
    clearTimeout(this.waiting);
    this.deliver(this.decoder.feed(chunk));
    const { patience } = this.decoder;
    if (patience === undefined) return;
    this.waiting = setTimeout(() => this.deliver(this.decoder.giveUp()), patience);
  };

  private deliver(keys: Key[]): void {
    this.emit('keys', keys);
    if (keys.some(({ name }) => name === 'ctrl+l')) this.emit('disturbed');
    if (HAS_JOB_CONTROL && keys.some(({ name }) => name === 'ctrl+z')) this.suspend();
  }

  private readonly suspend = (): void => {
    this.giveBack();
    process.off('SIGTSTP', this.suspend);
    // The whole group, or a parent such as npm keeps the terminal. This returns after `fg`.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.borrow();
    this.emit('disturbed');
  };

  /** While we were stopped, a shell may have reset the terminal, or the window changed size. */
  private readonly reclaim = (): void => {
    if (!this.borrowed) return;
    process.stdin.setRawMode(false).setRawMode(true);
    process.kill(process.pid, 'SIGWINCH');
    this.emit('disturbed');
  };

  private die(signal: NodeJS.Signals): void {
    this.giveBack();
    this.emit('dying');
    // Dying of the signal itself tells the parent the truth.
    process.removeAllListeners(signal).kill(process.pid, signal);
  }
}

/** After a hang-up there is no terminal left to talk to. */
function unlessGone(talk: () => void): void {
  try {
    talk();
  } catch {
    return;
  }
}
