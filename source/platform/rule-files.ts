import { closeSync, openSync, readSync } from 'node:fs';
import { decodeText } from '../domain/encoding.js';
import { InputError } from '../domain/errors.js';
import { tooLarge } from '../domain/keeper/parse-rules.js';
import { LIMITS } from '../domain/limits.js';
import { printable } from '../domain/words.js';
import { explainFileError } from './file-errors.js';

/** Shared, since a fresh one for each file would set off the garbage collector at start-up. */
let scratch: Buffer | undefined;

/** A rule file's text. Reading stops at the limit, so a huge or endless file is refused at once. */
export function readRuleFile(path: string): string {
  const bytes = (scratch ??= Buffer.allocUnsafe(LIMITS.ruleFileBytes + 1));
  let size;
  try {
    size = readInto(bytes, path);
  } catch (error) {
    throw new InputError(`Cannot read ${printable(path)}: ${explainFileError(error)}.`);
  }
  if (size > LIMITS.ruleFileBytes) throw tooLarge(path);
  return decodeText(bytes.subarray(0, size));
}

function readInto(bytes: Buffer, path: string): number {
  const descriptor = openSync(path, 'r');
  try {
    let size = 0;
    for (let got = -1; got !== 0 && size < bytes.length; size += got) {
      got = readSync(descriptor, bytes, size, bytes.length - size, null);
    }
    return size;
  } finally {
    closeSync(descriptor);
  }
}
