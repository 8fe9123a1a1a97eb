// The results file of a run. It is locked, and a line is appended for each match.
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  truncateSync,
} from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { detectEncoding } from '#domain/encoding.js';
import { ignoringErrors, InputError } from '#domain/errors.js';
import type { Steps } from '#domain/steps.js';
import { withFileErrors } from '#platform/file-errors.js';
import { lock, unlock } from '#platform/locks.js';
import { writeAll } from '#platform/output.js';
import { addHooks } from '#platform/signals.js';
import { Ledger } from './model/ledger.js';
import type { Result } from './model/match.js';
import { headerLine, latestOf, matchLine, type Header } from './model/results-format.js';
import {
  cannotUse,
  firstHeaderIn,
  headersIn,
  LONGEST_LINE,
  readInto,
  type KeptTournament,
} from './results-reader.js';

/** The lock lies beside the file, so that it is seen whatever a run's data folder is. */
function lockFile(path: string): () => void {
  const real = ignoringErrors(() => realpathSync(path)) ?? resolve(path);
  const [id, folder] = [`.${basename(real)}.lock`, dirname(real)];
  if (!lock(id, folder)) throw cannotUse(path, 'another run is using it');
  const removeHooks = addHooks({ exit: () => unlock(id, folder) });
  return () => {
    unlock(id, folder);
    removeHooks();
  };
}

export function removeResults(path: string): void {
  const release = lockFile(path);
  try {
    withFileErrors(`Cannot remove ${path}`, () => rmSync(path));
  } finally {
    release();
  }
}

/** The seed of the tournament in a file, which need not exist. */
export const seedIn = (path: string): number | undefined =>
  existsSync(path) ? firstHeaderIn(path)?.seed : undefined;

export class ResultsFile implements KeptTournament {
  private descriptor: number | undefined;
  /** What it should have, if nobody else has written to it. */
  private size = 0;

  private constructor(
    readonly path: string,
    /** The matches that it had already. */
    readonly ledger: Ledger,
    private release: (() => void) | undefined,
  ) {}

  /** Makes the file, or goes on with it. One that is refused is left as it was. */
  static *open(path: string, header: Header): Steps<ResultsFile> {
    const file = new ResultsFile(path, new Ledger(header), lockFile(path));
    try {
      const exists = existsSync(path);
      const headers = exists ? yield* headersIn(path) : [];
      const isTorn = exists && (yield* readInto(file.ledger, path));
      file.writing(() => file.openAtEnd(isTorn));
      file.append(headerToAdd(headers, header));
      return file;
    } catch (error) {
      file.close();
      throw error;
    }
  }

  add(result: Result): void {
    this.append(matchLine(this.ledger.header, result));
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.release?.();
    [this.descriptor, this.release] = [undefined, undefined];
  }

  /** A line can follow only whole lines in UTF-8. */
  private openAtEnd(isTorn: boolean): void {
    mkdirSync(dirname(this.path), { recursive: true });
    const descriptor = (this.descriptor = openSync(this.path, 'a+'));
    this.size = fstatSync(descriptor).size;
    if (detectEncoding(bytesAt(descriptor, 0, 512)) !== 'utf-8')
      throw new InputError('it was saved as UTF-16. Save it as UTF-8');
    const from = Math.max(0, this.size - (isTorn ? LONGEST_LINE : 1));
    const end = bytesAt(descriptor, from, this.size - from).toString('latin1');
    if (isTorn) {
      const lines = end.trimEnd();
      this.size = from + Math.max(lines.lastIndexOf('\n'), lines.lastIndexOf('\r')) + 1;
      this.truncate();
    } else if (/[^\r\n]/.test(end)) {
      this.append('\n');
    }
  }

  private append(line: string): void {
    const { descriptor } = this;
    if (descriptor === undefined) throw new Error('The results file is closed.');
    this.writing(() => {
      // A lock cannot be checked from another machine or container.
      const { size, nlink } = fstatSync(descriptor);
      if (nlink === 0) throw new InputError('it has been deleted or replaced');
      if (size !== this.size) throw new InputError('another run or program has changed it');
      const bytes = Buffer.from(line);
      try {
        writeAll(descriptor, bytes);
      } catch (error) {
        ignoringErrors(() => this.truncate());
        throw error;
      }
      this.size += bytes.length;
    });
  }

  /** By its path, because Windows cannot truncate through a descriptor that appends. */
  private truncate(): void {
    truncateSync(this.path, this.size);
  }

  private writing(work: () => void): void {
    withFileErrors(`Cannot write to ${this.path}`, work);
  }
}

/** Nothing, if the last header and the latest both say the same as this one. */
function headerToAdd(headers: readonly Header[], header: Header): string {
  const isSame = (other?: Header) =>
    other && headerLine({ ...other, started: header.started }) === headerLine(header);
  if (isSame(headers.at(-1)) && isSame(latestOf(headers))) return '';
  // It must be the latest, even if another machine's clock was ahead.
  const { started } = latestOf([...headers, header]) ?? header;
  return headerLine({ ...header, started });
}

function bytesAt(descriptor: number, position: number, length: number): Buffer {
  const buffer = Buffer.alloc(length);
  return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
}
