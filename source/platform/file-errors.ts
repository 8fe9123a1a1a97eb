import { InputError, messageOf, ResourceError } from '#domain/errors.js';
import { printable } from '#domain/words.js';

const CAUSES: Partial<Record<string, string>> = {
  EACCES: 'permission is denied',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way',
  EFBIG: 'the file has reached its size limit',
  EISDIR: 'it is a folder',
  ELOOP: 'it is a link that leads back to itself',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
};

const SHORTAGES: Partial<Record<string, string>> = {
  EAGAIN: 'too many processes are running',
  EMFILE: 'too many files are open',
  ENFILE: 'too many files are open',
  ENOMEM: 'there is not enough memory',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** The cause in plain words, to follow a colon. */
export function explainFileError(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? messageOf(error);
}

/** A ResourceError if a spawn failed through no fault of the program. */
export function shortageIn(error: unknown): ResourceError | undefined {
  const cause = SHORTAGES[errorCode(error) ?? ''];
  return cause ? new ResourceError(`Cannot start a process: ${cause}.`) : undefined;
}

/** Turns a failure into an InputError: "Cannot read x.txt: permission is denied." */
export function withFileErrors<Result>(failure: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new InputError(`${printable(failure)}: ${explainFileError(error)}.`);
  }
}

/** Another process can leave a shared pipe non-blocking; then we wait. Other errors are thrown. */
export function waitIfBusy(error: unknown): void {
  if (errorCode(error) !== 'EAGAIN') throw error;
  sleepSync(1);
}

export function sleepSync(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
