// Ink is kept away from the real terminal. On its own it would clear the scrollback, draw
// nothing under CI=true, merge keys that arrive together, and crash on some unknown ones.
import { EventEmitter } from 'node:events';

/** Stands in for stdout. In debug mode Ink writes each frame to it whole. */
export class FrameSink extends EventEmitter {
  columns = 80;

  constructor(private readonly onFrame: (frame: string) => void) {
    super();
  }

  write(frame: string): boolean {
    this.onFrame(frame);
    return true;
  }
}

/** Stands in for stdin, and delivers what it is sent at once. */
export class KeySource extends EventEmitter {
  readonly isTTY = true;
  private readonly unread: string[] = [];

  readonly send = (sequence: string): void => {
    this.unread.push(sequence);
    this.emit('readable');
    this.unread.length = 0;
  };

  read = () => this.unread.shift() ?? null;
  setEncoding = () => this;
  setRawMode = () => this;
  ref = () => this;
  unref = () => this;
}
