import { closeSync, openSync } from 'node:fs';
import { isatty } from 'node:tty';
import { isPlainText } from '#domain/encoding.js';
import { InputError } from '#domain/errors.js';
import { printable } from '#domain/words.js';
import { explainFileError } from '#platform/file-errors.js';
import { endOfInputKeys } from '#platform/input.js';
import { tell } from '#platform/output.js';
import { textOf, type OnProgress } from '#platform/text-stream.js';

const STDIN = 0;

export const nameOfListing = (file: string) =>
  file === '-' ? 'Standard input' : `"${printable(file)}"`;

/** The text of a file or of stdin ("-") a piece at a time, however it was encoded. */
export function* readListing(file: string, onProgress?: OnProgress): Generator<string, void> {
  let isFirst = true;
  for (const text of piecesOf(file, onProgress)) {
    if (isFirst && !isPlainText(text)) {
      throw new InputError(
        `${nameOfListing(file)} is not plain text. A listing has one game a line, in UTF-8 or UTF-16.`,
      );
    }
    isFirst = false;
    yield text;
  }
}

function* piecesOf(file: string, onProgress?: OnProgress): Generator<string, void> {
  let descriptor = STDIN;
  try {
    if (file !== '-') descriptor = openSync(file, 'r');
    if (isatty(descriptor))
      tell(`Paste the listing, then press ${endOfInputKeys()} on a line of its own.`);
    yield* textOf(descriptor, onProgress);
  } catch (error) {
    throw new InputError(`${nameOfListing(file)} cannot be read: ${explainFileError(error)}.`);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}
