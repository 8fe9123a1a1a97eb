import { rmSync } from 'node:fs';
import { ignoringErrors, InputError } from '#domain/errors.js';
import type { Setup } from '#domain/gestures/setup.js';
import { cannotOpen, type Unreadable } from '#domain/stored.js';
import { printable } from '#domain/words.js';
import { DataFolder, idAt } from '#platform/data-folder.js';
import { withFileErrors } from '#platform/file-errors.js';
import { userFolder } from '#platform/files.js';
import { isOpenElsewhere, lock, unlock } from '#platform/locks.js';
import type { Bot } from '#features/bots/index.js';
import {
  headerLine,
  MatchFileReader,
  whyNotResumable,
  type SavedMatch,
} from '../model/match-file.js';
import { Session } from '../session.js';
import { Journal, stampOf } from './journal.js';

/** How far back to look for a match that somebody may want to go on with. */
const RECENT = 10;

/** The saved matches, a file each. Nothing is read until it is asked for. */
export class MatchStore {
  private readonly folder = new DataFolder(userFolder('matches'), '.jsonl');
  private readonly reader = new MatchFileReader();

  /** The last begun first. */
  ids(): string[] {
    return this.folder.ids().reverse();
  }

  /** The last played first. */
  idsByLastThrow(): string[] {
    return this.ids()
      .map((id) => ({ id, time: this.folder.changed(id) }))
      .sort((a, b) => b.time - a.time)
      .map(({ id }) => id);
  }

  has(id: string): boolean {
    return this.folder.ids().includes(id);
  }

  read(id: string): SavedMatch | Unreadable {
    return this.folder.read(id, (text) => this.reader.read(text));
  }

  /** A recent match that waits to be resumed, and whether none was played since. */
  waiting(): { match: SavedMatch; isLast: boolean } | undefined {
    // The menu must open even when the folder does not; History says what is wrong.
    const recent = ignoringErrors(() => this.idsByLastThrow().slice(0, RECENT)) ?? [];
    for (const [age, id] of recent.entries()) {
      const match = this.read(id);
      if ('reason' in match || whyNotResumable(match) || isOpenElsewhere(id)) continue;
      return { match, isLast: age === 0 };
    }
    return undefined;
  }

  /** `bot` is for a player that is a program. The session starts and ends it. */
  start(setup: Setup, bot?: Bot): Session {
    const started = new Date();
    const header = headerLine(setup, started.toISOString());
    const journal = new Journal(this.folder, { id: idAt(started), header });
    return new Session(setup, { journal, bot });
  }

  resume(id: string): Session {
    lockOrRefuse(id);
    try {
      const stamp = stampOf(this.folder.fileOf(id));
      const saved = this.read(id);
      if ('reason' in saved) throw new InputError(cannotOpen(saved));
      const refusal = whyNotResumable(saved);
      if (refusal) throw new InputError(refusal);
      const { setup, header, log } = saved;
      const journal = new Journal(this.folder, { id, header, resumed: { log, stamp } });
      return new Session(setup, { journal, past: log });
    } catch (error) {
      unlock(id);
      throw error;
    }
  }

  remove(id: string): void {
    lockOrRefuse(id);
    try {
      withFileErrors(`Cannot remove match ${id}`, () => rmSync(this.folder.fileOf(id)));
    } finally {
      unlock(id);
    }
  }
}

function lockOrRefuse(id: string): void {
  if (lock(id)) return;
  throw new InputError(`Match ${printable(id)} is open in another copy of throwdown.`);
}
