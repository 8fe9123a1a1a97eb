import { writeSync } from 'node:fs';
import { InputError } from '../domain/errors.js';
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

export function printLines(lines: readonly string[]): void {
  print(lines.map((line) => `${line}\n`).join(''));
}

export function printJson(value: unknown): void {
  printLines([JSON.stringify(value, null, 2)]);
}

/** Writes a line to stderr. */
export function tell(message: string): void {
  writeMessage(`${message}\n`);
}

export function writeMessage(text: string): void {
  try {
    writeAll(STDERR, Buffer.from(text));
  } catch {
    // There is nowhere left to say so.
  }
}

export function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      waitIfBusy(error);
    }
  }
}
