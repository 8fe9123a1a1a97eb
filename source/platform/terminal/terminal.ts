import { EventEmitter } from 'node:events';
import { ignoringErrors } from '#domain/errors.js';
import { writeAll } from '../output.js';
import { addHooks, exitBy, FATAL_SIGNALS, suspend } from '../signals.js';
import { KeyDecoder, type Key } from './key-decoder.js';
import type { Size } from './painter.js';

// The alternate screen, no cursor, no wrapping at the edge, pastes in brackets, and the wheel as ↑
// and ↓. The mouse is never captured, since people select the table with it.
const ENTER_MODES = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1007h';
const LEAVE_MODES = '\x1b[?1007l\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l';
const SIGNAL_GRACE_MS = 30;
const HAS_JOB_CONTROL = process.platform !== 'win32';

interface TerminalEvents {
  keys: [keys: Key[]];
  /** The screen must be drawn afresh: it was resized, or another process has used it. */
  redraw: [];
  /** A signal or a crash is about to end the process. */
  terminating: [];
}

/** The user's terminal in full-screen mode. It is restored however we exit. */
export class Terminal extends EventEmitter<TerminalEvents> {
  private readonly decoder = new KeyDecoder();
  private fullScreen = false;
  private closed = false;
  private waiting: NodeJS.Timeout | undefined;

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  open(): void {
    // Before Node prints a crash, which the alternate screen would swallow.
    process.on('uncaughtExceptionMonitor', () => this.abandon());
    addHooks({
      exit: () => this.restore(),
      suspend: () => this.restore(),
      resume: () => this.resumeSoon(),
      ownsTerminal: true,
    });
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.terminate(signal));
    if (HAS_JOB_CONTROL) process.on('SIGCONT', this.reenter);
    // Ink would exit on this one. Ignored, a file-size limit only makes a write fail.
    process.on('SIGXFSZ', () => undefined);
    process.stdout.on('resize', () => this.emit('redraw'));

    this.enter();
    const hungUp = () => this.terminate('SIGHUP');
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
    this.restore();
  }

  /** After a hang-up there is no terminal left to write to. */
  draw(text: string): void {
    if (this.fullScreen) ignoringErrors(() => writeAll(1, Buffer.from(text)));
  }

  private enter(): void {
    process.stdin.setRawMode(true);
    this.fullScreen = true;
    this.draw(ENTER_MODES);
  }

  private restore(): void {
    if (!this.fullScreen) return;
    // Where there is no alternate screen, as in GNU screen, what follows starts below the frame.
    this.draw(`\x1b[${this.size.height};1H\r\n${LEAVE_MODES}`);
    this.fullScreen = false;
    ignoringErrors(() => process.stdin.setRawMode(false));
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
    if (keys.some(({ name }) => name === 'ctrl+l')) this.emit('redraw');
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
    this.enter();
    // The window may have been resized meanwhile.
    process.kill(process.pid, 'SIGWINCH');
    this.emit('redraw');
  };

  /** While we were stopped by SIGSTOP, a shell may have reset the terminal. */
  private readonly reenter = (): void => {
    if (!this.fullScreen) return;
    this.restore();
    this.resumeSoon();
  };

  private terminate(signal: NodeJS.Signals): void {
    this.abandon();
    exitBy(signal);
  }

  private abandon(): void {
    this.restore();
    ignoringErrors(() => this.emit('terminating'));
  }
}
