// Reads a file or a pipe of any size as text, however it was encoded.
import { fstatSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { detectEncoding, type Encoding } from '#domain/encoding.js';
import { InputError } from '#domain/errors.js';
import { errorCode, waitIfBusy } from './file-errors.js';

const CHUNK_BYTES = 96 * 1024;

export type OnProgress = (share: number) => void;

/** The text of an open file, a piece at a time. */
export function* textOf(descriptor: number, onProgress?: OnProgress): Generator<string, void> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const { size } = fstatSync(descriptor);
  let decode: ((bytes: Buffer) => string) | undefined;
  for (let done = 0, filled = CHUNK_BYTES; filled === CHUNK_BYTES;) {
    filled = fill(descriptor, buffer);
    done += filled;
    const bytes = buffer.subarray(0, filled);
    decode ??= decoderFor(detectEncoding(bytes));
    yield decode(bytes);
    if (done < size) onProgress?.(done / size);
  }
}

/** Its lines. One that is longer than `longest` is an error, and so cannot fill the memory. */
export function* linesOf(descriptor: number, longest: number): Generator<string, void> {
  let unfinished = '';
  let endedInReturn = false;
  for (const piece of textOf(descriptor)) {
    // Splitting at a string is several times faster.
    const lines = piece.split(piece.includes('\r') ? /\r\n?|\n/ : '\n');
    if (endedInReturn && piece.startsWith('\n')) lines.shift();
    endedInReturn = piece.endsWith('\r');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
    if (unfinished.length > longest) throw new InputError('it has a line that is far too long');
  }
  yield unfinished;
}

/** StringDecoder, because it is several times faster than a streaming TextDecoder. */
function decoderFor(encoding: Encoding): (bytes: Buffer) => string {
  if (encoding === 'utf-16be') {
    const decoder = new TextDecoder(encoding);
    return (bytes) => decoder.decode(bytes, { stream: true });
  }
  const decoder = new StringDecoder(encoding);
  return (bytes) => decoder.write(bytes);
}

/** Reads until the buffer is full or the input ends, since a pipe may give a byte at a time. */
function fill(descriptor: number, buffer: Buffer): number {
  let filled = 0;
  while (filled < buffer.length) {
    try {
      const read = readSync(descriptor, buffer, filled, buffer.length - filled, null);
      if (read === 0) break;
      filled += read;
    } catch (error) {
      // Windows ends a pipe with an error.
      if (errorCode(error) === 'EOF') break;
      waitIfBusy(error);
    }
  }
  return filled;
}
