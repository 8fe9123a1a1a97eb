import { closeSync, writeSync } from 'node:fs';
import { explainFileError } from '../file-errors.js';

/**
 * Lines on their way to the end of a file. What cannot be written waits, and is tried again with
 * the next line, so the file is always a beginning of the truth and catches up when it can.
 */
export class Journal {
  /** Why the file is behind, if it is. */
  trouble: string | undefined;
  private waiting = Buffer.alloc(0);
  private descriptor: number | undefined;

  /** `open` runs at the first line, so that a match without a throw leaves no file. */
  constructor(private readonly open: () => number) {}

  append(lines: readonly string[]): void {
    const text = lines.map((line) => `${line}\n`).join('');
    this.waiting = Buffer.concat([this.waiting, Buffer.from(text)]);
    this.flush();
  }

  /** The last try. What still waits is given up, since another sitting may add to the file next. */
  close(): void {
    if (this.waiting.length > 0) this.flush();
    this.waiting = Buffer.alloc(0);
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private flush(): void {
    try {
      while (this.waiting.length > 0) {
        this.descriptor ??= this.open();
        this.waiting = this.waiting.subarray(writeSync(this.descriptor, this.waiting));
      }
      this.trouble = undefined;
    } catch (error) {
      this.trouble = explainFileError(error);
    }
  }
}
