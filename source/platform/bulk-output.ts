import { fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import { print } from './output.js';

const BATCH_BYTES = 64 * 1024;

/** From this size on, a write of its own costs less than copying into the batch. */
const LARGE_BYTES = 8 * 1024;

/** Writes very many pieces to stdout with few system calls. */
export class BulkOutput {
  /** Whether stderr has the terminal to itself. A pipe may end there too, in a pager. */
  readonly sparesTheScreen = goesToFile();
  private readonly batch = new Uint8Array(BATCH_BYTES);
  private used = 0;

  write(bytes: Uint8Array): void {
    const large = bytes.length >= LARGE_BYTES;
    if (large || this.used + bytes.length > BATCH_BYTES) this.flush();
    if (large) {
      print(bytes);
    } else {
      this.batch.set(bytes, this.used);
      this.used += bytes.length;
    }
  }

  flush(): void {
    print(this.batch.subarray(0, this.used));
    this.used = 0;
  }
}

function goesToFile(): boolean {
  const stdout = fstatSync(1);
  return stdout.isFile() || (stdout.isCharacterDevice() && !isatty(1));
}
