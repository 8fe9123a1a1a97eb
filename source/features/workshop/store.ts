import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ignoringErrors, InputError } from '#domain/errors.js';
import { cannotOpen, type Unreadable } from '#domain/stored.js';
import { DataFolder, idAt } from '#platform/data-folder.js';
import { explainFileError } from '#platform/file-errors.js';
import { replaceFile, userFolder } from '#platform/files.js';
import { isOpenElsewhere, lock, unlock } from '#platform/locks.js';
import { readWork, writeWork, type Work } from './model/design-file.js';

/** Unsaved work that nobody has open. */
export interface Unsaved extends Work {
  readonly id: string;
  /** An ISO time. */
  readonly changed: string;
}

const lockOf = (id: string) => `workshop-${id}`;

/** Keeps the unsaved work of one editor in a file, which it locks. */
export class Autosave {
  /** Why the file is behind the work, if it is. A disk error must not stop the editing. */
  failure: string | undefined;
  private written: Work | undefined;

  constructor(
    readonly id: string,
    private readonly file: string,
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
    if (!this.written) lock(lockOf(this.id));
    try {
      // Every key waits for this, so it does not wait for the disk.
      replaceFile(this.file, writeWork(this.work), { flush: false });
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
    unlock(lockOf(this.id));
  }
}

/** The workshop's unsaved work: a file for each design, which one running copy at a time has open. */
export class WorkshopStore {
  private readonly folder = new DataFolder(join(userFolder('.'), 'workshop'), '.json');
  private readonly autosaves = new Map<string, Autosave>();

  /** Reading and saving rule files takes the importer, which is loaded only when it is needed. */
  readonly ruleFiles = () => import('./rule-files.js');

  /** Nothing is written until there is something to keep. */
  start(): Autosave {
    return this.open(`${idAt(new Date())}-${process.pid}-${this.autosaves.size + 1}`);
  }

  /** The file is read again, since another copy may have changed it since it was listed. */
  resume(id: string): Work & { autosave: Autosave } {
    const autosave = this.autosaves.get(id);
    if (autosave?.work) return { ...autosave.work, autosave };
    if (!lock(lockOf(id))) throw new InputError('That game is open in another copy of throwdown.');
    const reading = this.read(id);
    if ('design' in reading) return { ...reading, autosave: this.open(id, reading) };
    unlock(lockOf(id));
    throw new InputError(cannotOpen(reading));
  }

  /** Retries every failed write, and returns those that fail again. */
  flush(): Autosave[] {
    for (const autosave of this.autosaves.values()) autosave.flush();
    return [...this.autosaves.values()].filter(({ failure }) => failure !== undefined);
  }

  /** The latest first. */
  waiting(): Unsaved[] {
    const usable = this.readAll().filter((reading) => 'design' in reading);
    return usable.reverse().sort((a, b) => b.changed.localeCompare(a.changed));
  }

  unreadable(): Unreadable[] {
    return this.readAll().filter((reading) => 'reason' in reading);
  }

  private open(id: string, work?: Work): Autosave {
    const autosave = new Autosave(id, this.folder.fileOf(id), work);
    this.autosaves.set(id, autosave);
    return autosave;
  }

  private readAll(): (Unsaved | Unreadable)[] {
    const isFree = (id: string) => !this.autosaves.get(id)?.work && !isOpenElsewhere(lockOf(id));
    try {
      const free = this.folder.ids().filter(isFree);
      return free.map((id) => this.read(id));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [{ id: '', file: this.folder.path, reason: 'the folder cannot be read' }];
    }
  }

  private read(id: string): Unsaved | Unreadable {
    const changed = new Date(this.folder.changed(id)).toISOString();
    return this.folder.read(id, (text) => ({ ...readWork(text), changed }));
  }
}
