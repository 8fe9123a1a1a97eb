import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { isatty } from 'node:tty';
import { detectEncoding, isPlainText, type Encoding } from '#domain/encoding.js';
import { InputError } from '#domain/errors.js';
import { printable } from '#domain/words.js';
import { errorCode, explainFileError, waitIfBusy } from '#platform/file-errors.js';
import { endOfInputKeys } from '#platform/input.js';
import { tell } from '#platform/output.js';

const STDIN = 0;
const CHUNK_BYTES = 96 * 1024;

type OnProgress = (share: number) => void;

export const nameOfListing = (file: string) =>
  file === '-' ? 'Standard input' : `"${printable(file)}"`;

/** The text of a file or of stdin ("-") a piece at a time, however it was encoded. */
export function* readListing(file: string, onProgress?: OnProgress): Generator<string, void> {
  let decode: ((bytes: Buffer) => string) | undefined;
  for (const bytes of chunksOf(file, onProgress)) {
    const first = !decode;
    decode ??= decoderFor(detectEncoding(bytes));
    const text = decode(bytes);
    if (first && !isPlainText(text)) {
      throw new InputError(
        `${nameOfListing(file)} is not plain text. A listing has one game a line, in UTF-8 or UTF-16.`,
      );
    }
    yield text;
  }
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

function* chunksOf(file: string, onProgress?: OnProgress): Generator<Buffer, void> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let descriptor = STDIN;
  try {
    if (file !== '-') descriptor = openSync(file, 'r');
    if (isatty(descriptor))
      tell(`Paste the listing, then press ${endOfInputKeys()} on a line of its own.`);
    const { size } = fstatSync(descriptor);
    for (let done = 0, filled = CHUNK_BYTES; filled === CHUNK_BYTES;) {
      filled = fill(descriptor, buffer);
      done += filled;
      yield buffer.subarray(0, filled);
      if (done < size) onProgress?.(done / size);
    }
  } catch (error) {
    throw new InputError(`${nameOfListing(file)} cannot be read: ${explainFileError(error)}.`);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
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
