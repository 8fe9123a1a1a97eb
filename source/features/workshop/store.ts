import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '#domain/errors.js';
import { cannotOpen, type Unreadable } from '#domain/stored.js';
import { DataFolder, idAt } from '#platform/data-folder.js';
import { explainFileError } from '#platform/file-errors.js';
import { replaceFile, userFolder } from '#platform/files.js';
import { isOpenElsewhere, lock, unlock } from '#platform/locks.js';
import { readDesign, writeDesign } from './model/design-file.js';
import type { Design } from './model/design.js';

/** Unsaved work that nobody has open. */
export interface Unsaved {
  readonly id: string;
  readonly design: Design;
  /** An ISO time. */
  readonly changed: string;
}

const lockOf = (id: string) => `workshop-${id}`;

/** The workshop's unsaved work: a file for each design, which one running copy at a time has open. */
export class WorkshopStore {
  private readonly folder = new DataFolder(join(userFolder('.'), 'workshop'), '.json');
  private readonly open = new Set<string>();
  private readonly bursts = new Map<string, { readonly trouble?: string; last?: Design }>();
  private begun = 0;

  /** Reading and saving rule files takes the importer, which is loaded only when it is wanted. */
  readonly ruleFiles = () => import('./rule-files.js');

  /** An id that no other copy can choose. Nothing is written until there is something to keep. */
  freshId(): string {
    return `${idAt(new Date())}-${process.pid}-${++this.begun}`;
  }

  /** The latest first. */
  waiting(): Unsaved[] {
    const usable = this.readAll().filter((reading) => 'design' in reading);
    return usable.reverse().sort((a, b) => b.changed.localeCompare(a.changed));
  }

  unreadable(): Unreadable[] {
    return this.readAll().filter((reading) => 'reason' in reading);
  }

  /** Opens waiting work, as it is now: another copy may have been at it since it was listed. */
  resume(id: string): Design {
    if (!lock(lockOf(id))) throw new InputError('That game is open in another copy of throwdown.');
    const reading = this.read(id);
    if ('reason' in reading) {
      this.close(id);
      throw new InputError(cannotOpen(reading));
    }
    this.open.add(id);
    return reading.design;
  }

  /**
   * Returns what went wrong, if anything: trouble with the disk must not stop the work. Of a burst
   * of keys only the first edit and the last are written, still before any of them is drawn.
   */
  keep(id: string, design: Design): string | undefined {
    const burst = this.bursts.get(id);
    if (burst) {
      burst.last = design;
      return burst.trouble;
    }
    if (!this.open.has(id)) lock(lockOf(id));
    this.open.add(id);
    const trouble = this.write(id, design);
    this.bursts.set(id, { trouble });
    process.nextTick(() => this.endBurst(id));
    return trouble;
  }

  discard(id: string): void {
    this.bursts.delete(id);
    try {
      rmSync(this.folder.fileOf(id));
    } catch {
      // Either nothing was kept, or it will be offered once more.
    }
    this.close(id);
  }

  /** What is stored under this id now waits for any copy. */
  close(id: string): void {
    this.endBurst(id);
    this.open.delete(id);
    unlock(lockOf(id));
  }

  private endBurst(id: string): void {
    const last = this.bursts.get(id)?.last;
    this.bursts.delete(id);
    if (last) this.write(id, last);
  }

  private write(id: string, design: Design): string | undefined {
    try {
      // Every key waits for this.
      replaceFile(this.folder.fileOf(id), writeDesign(design), { flush: false });
      return undefined;
    } catch (error) {
      return `Unsaved work is not being kept: ${explainFileError(error)}.`;
    }
  }

  private readAll(): (Unsaved | Unreadable)[] {
    try {
      const free = this.folder
        .ids()
        .filter((id) => !this.open.has(id) && !isOpenElsewhere(lockOf(id)));
      return free.map((id) => this.read(id));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [{ id: '', file: this.folder.path, reason: 'the folder cannot be read' }];
    }
  }

  private read(id: string): Unsaved | Unreadable {
    const changed = new Date(this.folder.changed(id)).toISOString();
    return this.folder.read(id, (text) => ({ design: readDesign(text), changed }));
  }
}
