import { closeSync, mkdirSync, openSync, readFileSync, statSync, writeSync } from 'node:fs';
import { basename } from 'node:path';
import { ignoringErrors } from '#domain/errors.js';
import type { Throw } from '#domain/gestures/score.js';
import type { DataFolder } from '#platform/data-folder.js';
import { explainFileError } from '#platform/file-errors.js';
import { replaceFile, writeNewFile } from '#platform/files.js';
import { lock, unlock } from '#platform/locks.js';
import { endLine, throwLines } from '../model/match-file.js';

/** Enough to tell that somebody else has replaced a file or added to it. */
interface FileStamp {
  readonly ino: number;
  size: number;
}

export function stampOf(file: string): FileStamp | undefined {
  const stats = ignoringErrors(() => statSync(file));
  return stats && { ino: stats.ino, size: stats.size };
}

interface JournalOptions {
  /** The id to save under, if it is free. */
  readonly id: string;
  readonly header: string;
  /** For a match that has a file already: what it held, and its stamp from before it was read. */
  readonly resumed?: { readonly log: readonly Throw[]; readonly stamp: FileStamp | undefined };
}

/**
 * Keeps the file of one match up to date, by appending. After a failed write the file is a prefix
 * of the match, and the rest is tried again with the next throw. If the file is deleted, or changed
 * by somebody else, the whole match is written to a new one.
 */
export class Journal {
  /** Absent until the first throw is written, so that a match without one leaves no file. */
  id: string | undefined;
  /** Why the file is behind the match, if it is. */
  failure: string | undefined;
  /** The new id, if the file under the old one was changed elsewhere. */
  movedTo: string | undefined;

  private log: readonly Throw[];
  private ending = '';
  /** How many throws are in the file or in `unwritten`. */
  private queued: number;
  private unwritten = Buffer.alloc(0);
  private stamp: FileStamp | undefined;
  private descriptor: number | undefined;
  private closed = false;

  constructor(
    private readonly folder: DataFolder,
    private readonly options: JournalOptions,
  ) {
    const { id, resumed } = options;
    this.id = resumed && id;
    this.stamp = resumed?.stamp;
    this.log = resumed?.log ?? [];
    this.queued = this.log.length;
  }

  /** Writes the throws that the log has gained. */
  catchUp(log: readonly Throw[]): void {
    const fresh = log.slice(this.queued);
    this.log = log;
    this.queued = log.length;
    this.append(throwLines(fresh));
  }

  end(): void {
    this.ending = endLine(new Date().toISOString());
    this.append(this.ending);
  }

  /** A last try. What is still unwritten is given up, as another copy may add to the file next. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    const wasDeleted = this.descriptor !== undefined && !this.currentStamp();
    if (this.unwritten.length > 0 || wasDeleted) this.flush();
    this.release();
  }

  private append(lines: string): void {
    this.unwritten = Buffer.concat([this.unwritten, Buffer.from(lines)]);
    this.flush();
  }

  private flush(): void {
    try {
      const { descriptor, stamp } = this.open();
      while (this.unwritten.length > 0) {
        const written = writeSync(descriptor, this.unwritten);
        this.unwritten = this.unwritten.subarray(written);
        stamp.size += written;
      }
      this.failure = undefined;
    } catch (error) {
      this.failure = explainFileError(error);
    }
  }

  /** The open file that `unwritten` continues. */
  private open(): { descriptor: number; stamp: FileStamp } {
    const { id, stamp, descriptor } = this;
    const now = this.currentStamp();
    const isOurs = id !== undefined && stamp && now?.ino === stamp.ino && now.size === stamp.size;
    if (isOurs && descriptor !== undefined) return { descriptor, stamp };

    const file = isOurs ? this.repair(this.folder.fileOf(id)) : this.create();
    const { ino, size } = statSync(file);
    this.stamp = { ino, size };
    this.descriptor = openSync(file, 'a');
    return { descriptor: this.descriptor, stamp: this.stamp };
  }

  private create(): string {
    mkdirSync(this.folder.path, { recursive: true });
    const wanted = this.id ?? this.options.id;
    const file = writeNewFile((suffix) => this.folder.fileOf(wanted + suffix), this.options.header);
    const id = basename(file, this.folder.ending);
    if (this.id !== undefined && this.id !== id) this.movedTo = id;
    this.release();
    this.id = id;
    lock(id);
    this.unwritten = Buffer.from(throwLines(this.log) + this.ending);
    return file;
  }

  /** A line can follow only whole lines in UTF-8, so a truncated or re-saved file is rewritten first. */
  private repair(file: string): string {
    const whole = this.options.header + throwLines(this.log) + this.ending;
    const written = whole.slice(0, whole.length - this.unwritten.length);
    if (readFileSync(file, 'utf8') !== written) replaceFile(file, written);
    return file;
  }

  private currentStamp(): FileStamp | undefined {
    return this.id === undefined ? undefined : stampOf(this.folder.fileOf(this.id));
  }

  private release(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
    if (this.id !== undefined) unlock(this.id);
  }
}
