// Work in progress that is kept in a file at every change, so that it outlives the program.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ignoringErrors, InputError } from '#domain/errors.js';
import { cannotOpen, type Unreadable } from '#domain/stored.js';
import { DataFolder, idAt } from '#platform/data-folder.js';
import { explainFileError } from '#platform/file-errors.js';
import { replaceFile, userFolder } from '#platform/files.js';
import { isOpenElsewhere, lock, unlock } from '#platform/locks.js';

/** Work that nobody has open. `changed` is an ISO time. */
export type Waiting<Work> = Work & { readonly id: string; readonly changed: string };

interface Format<Work> {
  /** Throws an InputError, whose message is a clause. */
  readonly read: (text: string) => Work;
  readonly write: (work: Work) => string;
}

const isUnreadable = (reading: object): reading is Unreadable => 'reason' in reading;

/** Keeps the work of one screen in a file, which it locks. */
export class Autosave<Work> {
  /** Why the file is behind the work, if it is. A disk error must not stop the work. */
  failure: string | undefined;
  private written: Work | undefined;

  constructor(
    readonly id: string,
    private readonly file: string,
    private readonly lockName: string,
    private readonly format: Format<Work>,
    /** Absent while there is nothing to keep, and after closing. */
    public work?: Work,
  ) {
    this.written = work;
  }

  /** A burst of keys is written once, still before any of it is drawn. */
  keep(work: Work): void {
    this.work = work;
    process.nextTick(() => this.flush());
  }

  flush(): void {
    if (!this.work || this.work === this.written) return;
    if (!this.written) lock(this.lockName);
    try {
      // Every key waits for this, so it does not wait for the disk.
      replaceFile(this.file, this.format.write(this.work), { flush: false });
      [this.written, this.failure] = [this.work, undefined];
    } catch (error) {
      this.failure = explainFileError(error);
    }
  }

  discard(): void {
    // If this fails, either nothing was written or it will be offered once more.
    ignoringErrors(() => rmSync(this.file));
    this.close();
  }

  /** Any copy of the program may now resume what was written. */
  close(): void {
    this.work = this.written = this.failure = undefined;
    unlock(this.lockName);
  }
}

/** A folder of such files. One running copy at a time has each open. */
export class AutosaveFolder<Work extends object> {
  private readonly folder: DataFolder;
  private readonly autosaves = new Map<string, Autosave<Work>>();

  /** `kind` names the folder, and the locks. */
  constructor(
    private readonly kind: string,
    private readonly format: Format<Work>,
  ) {
    this.folder = new DataFolder(join(userFolder('.'), kind), '.json');
  }

  /** Nothing is written until there is something to keep. */
  start(): Autosave<Work> {
    return this.open(`${idAt(new Date())}-${process.pid}-${this.autosaves.size + 1}`);
  }

  /** The file is read again, since another copy may have changed it since it was listed. */
  resume(id: string): Work & { autosave: Autosave<Work> } {
    const autosave = this.autosaves.get(id);
    if (autosave?.work) return { ...autosave.work, autosave };
    if (!lock(this.lockOf(id)))
      throw new InputError('That game is open in another copy of throwdown.');
    const reading = this.read(id);
    if (!isUnreadable(reading)) return { ...reading, autosave: this.open(id, reading) };
    unlock(this.lockOf(id));
    throw new InputError(cannotOpen(reading));
  }

  /** Retries every failed write, and returns those that fail again. */
  flush(): Autosave<Work>[] {
    for (const autosave of this.autosaves.values()) autosave.flush();
    return [...this.autosaves.values()].filter(({ failure }) => failure !== undefined);
  }

  /** The latest first. */
  waiting(): Waiting<Work>[] {
    const usable = this.readAll().filter(
      (reading): reading is Waiting<Work> => !isUnreadable(reading),
    );
    return usable.reverse().sort((a, b) => b.changed.localeCompare(a.changed));
  }

  unreadable(): Unreadable[] {
    return this.readAll().filter(isUnreadable);
  }

  private lockOf(id: string): string {
    return `${this.kind}-${id}`;
  }

  private open(id: string, work?: Work): Autosave<Work> {
    const autosave = new Autosave(id, this.folder.fileOf(id), this.lockOf(id), this.format, work);
    this.autosaves.set(id, autosave);
    return autosave;
  }

  private readAll(): (Waiting<Work> | Unreadable)[] {
    const isFree = (id: string) =>
      !this.autosaves.get(id)?.work && !isOpenElsewhere(this.lockOf(id));
    try {
      const free = this.folder.ids().filter(isFree);
      return free.map((id) => this.read(id));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [{ id: '', file: this.folder.path, reason: 'the folder cannot be read' }];
    }
  }

  private read(id: string): Waiting<Work> | Unreadable {
    const changed = new Date(this.folder.changed(id)).toISOString();
    return this.folder.read(id, (text) => ({ ...this.format.read(text), changed }));
  }
}
