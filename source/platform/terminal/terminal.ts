import { EventEmitter } from 'node:events';
import { writeAll } from '../output.js';
import { addHooks, exitBy, FATAL_SIGNALS, suspend } from '../signals.js';
import { KeyDecoder, type Key } from './key-decoder.js';
import type { Size } from './painter.js';

// The alternate screen, no cursor, no wrapping at the edge, and pastes in brackets.
const ENTER_MODES = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE_MODES = '\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l';
const SIGNAL_GRACE_MS = 30;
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
  private closed = false;
  private waiting: NodeJS.Timeout | undefined;

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  open(): void {
    // Before Node prints a crash, which the alternate screen would swallow.
    process.on('uncaughtExceptionMonitor', () => this.giveBack());
    addHooks({
      exit: () => this.giveBack(),
      suspend: () => this.giveBack(),
      resume: () => this.resumeSoon(),
      ownsTerminal: true,
    });
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.die(signal));
    if (HAS_JOB_CONTROL) process.on('SIGCONT', this.reclaim);
    // Ink would die of this one. Unheeded, a file-size limit is only a write that fails.
    process.on('SIGXFSZ', () => undefined);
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
    this.closed = true;
    clearTimeout(this.waiting);
    process.stdin.off('data', this.receive).pause();
    this.giveBack();
  }

  draw(text: string): void {
    if (this.borrowed) unlessGone(() => writeAll(1, Buffer.from(text)));
  }

  private borrow(): void {
    process.stdin.setRawMode(true);
    this.borrowed = true;
    this.draw(ENTER_MODES);
  }

  private giveBack(): void {
    if (!this.borrowed) return;
    // Where there is no alternate screen, as in GNU screen, what follows starts below the frame.
    this.draw(`\x1b[${this.size.height};1H\r\n${LEAVE_MODES}`);
    this.borrowed = false;
    unlessGone(() => process.stdin.setRawMode(false));
  }

  private readonly receive = (chunk: string): void => {
    clearTimeout(this.waiting);
    const now = performance.now();
    this.deliver(this.decoder.feed(chunk, now));
    const { deadline } = this.decoder;
    if (deadline === undefined) return;
    // After a slow frame the rest may be waiting unread. Node reads input before it runs immediates.
    const giveUp = () => {
      if (this.decoder.deadline === deadline) this.deliver(this.decoder.giveUp());
    };
    this.waiting = setTimeout(() => setImmediate(giveUp), deadline - now);
  };

  private deliver(keys: Key[]): void {
    this.emit('keys', keys);
    if (keys.some(({ name }) => name === 'ctrl+l')) this.emit('disturbed');
    if (HAS_JOB_CONTROL && keys.some(({ name }) => name === 'ctrl+z')) suspend();
  }

  /**
   * After `kill %1` the signal must be handled first, since touching the terminal would stop us
   * again. On a busy machine the timer can be due at once, hence the immediate as well.
   */
  private resumeSoon(): void {
    setTimeout(() => setImmediate(this.resume), SIGNAL_GRACE_MS);
  }

  private readonly resume = (): void => {
    if (this.closed) return;
    this.borrow();
    // The window may have changed size unheard.
    process.kill(process.pid, 'SIGWINCH');
    this.emit('disturbed');
  };

  /** While SIGSTOP held us, a shell may have reset the terminal. */
  private readonly reclaim = (): void => {
    if (!this.borrowed) return;
    this.giveBack();
    this.resumeSoon();
  };

  private die(signal: NodeJS.Signals): void {
    this.giveBack();
    unlessGone(() => this.emit('dying'));
    exitBy(signal);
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
