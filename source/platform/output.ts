// Standard output and error: results, messages and progress.
import { fstatSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { ignoringErrors, InputError } from '#domain/errors.js';
import { jsonText } from '#domain/words.js';
import { errorCode, explainFileError, waitIfBusy } from './file-errors.js';

const STDOUT = 1;
const STDERR = 2;

/** The reader has gone, as `head` does. The command ends at once, quietly and well. */
export class ClosedPipe extends Error {}

/** Writes a result to stdout. It blocks, so a slow reader slows us and nothing piles up. */
export function print(data: string | Uint8Array): void {
  try {
    writeAll(STDOUT, typeof data === 'string' ? Buffer.from(data) : data);
  } catch (error) {
    if (errorCode(error) === 'EPIPE' || errorCode(error) === 'ECONNRESET') throw new ClosedPipe();
    throw new InputError(`The output is incomplete: ${explainFileError(error)}.`);
  }
}

const CHUNK_LENGTH = 64 * 1024;

/** In chunks, so that the lines of a generator are never held all at once. */
export function printLines(lines: Iterable<string>): void {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    print(chunk);
    chunk = '';
  }
  print(chunk);
}

export function printJson(value: unknown): void {
  printLines([jsonText(value, 2)]);
}

/** Writes a line to stderr. */
export function tell(message: string): void {
  writeMessage(`${message}\n`);
}

export function writeMessage(text: string): void {
  // If this fails, there is nowhere left to say so.
  ignoringErrors(() => writeAll(STDERR, Buffer.from(text)));
}

export function writeAll(descriptor: number, bytes: Uint8Array): void {
  // A Windows console reads bytes in its own code page. Node's streams translate for it.
  if (process.platform === 'win32' && isatty(descriptor)) {
    (descriptor === STDOUT ? process.stdout : process.stderr).write(Buffer.from(bytes));
    return;
  }
  for (let done = 0; done < bytes.length;) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      waitIfBusy(error);
    }
  }
}

/** Whether a person sits at a terminal that can draw full screens. */
export function canShowScreens(): boolean {
  return isatty(0) && isatty(STDOUT) && process.env.TERM !== 'dumb';
}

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
  const stdout = fstatSync(STDOUT);
  return stdout.isFile() || (stdout.isCharacterDevice() && !isatty(STDOUT));
}

const QUIET_START_MS = 500;
const INTERVAL_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

/** A line on stderr with the share done and the time left, for long work on a terminal. */
export class Progress {
  private readonly visible = isatty(STDERR) && process.env.TERM !== 'dumb';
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
