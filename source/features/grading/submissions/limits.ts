import { InputError } from '#domain/errors.js';
import { grouped } from '#domain/words.js';

const MB = 2 ** 20;

export interface Limit {
  readonly files: number;
  /** Unpacked. */
  readonly bytes: number;
}

export const EXPORT: Limit = { files: 100_000, bytes: 2048 * MB };
/** For all of a submission's zips together. */
export const SUBMISSION: Limit = { files: 10_000, bytes: 100 * MB };
export const DEEPEST_ZIP = 3;
/** Of a source file or a report. */
export const LONGEST_TEXT = 8 * MB;

export function checkCount(files: number, most: number): void {
  if (files > most) throw new InputError(`it has more than the limit of ${grouped(most)} files`);
}

export const sizeLimit = (most: number) => `larger than the limit of ${grouped(most / MB)} MB`;

export function checkSize(bytes: number, most: number): void {
  if (bytes > most) throw new InputError(`it is ${sizeLimit(most)}`);
}
