import { mkdirSync, openSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../domain/errors.js';
import { Match, type Setup } from '../../domain/gestures/match.js';
import type { SavedMatch } from '../../domain/history/lifetime.js';
import { headerLine, MatchFileReader } from '../../domain/history/match-file.js';
import { cannotOpen, type Unreadable } from '../../domain/stored.js';
import { printable } from '../../domain/words.js';
import { explainFileError } from '../file-errors.js';
import { replaceFile, userFolder, writeNewFile } from '../files.js';
import { idAt, Shelf } from '../shelf.js';
import { claim, isOpenElsewhere, release } from './locks.js';
import { Sitting, type OpenFile } from './sitting.js';

/** How far back to look for a match that somebody may want to go on with. */
const RECENT = 10;

/** The saved matches, a file each. Nothing is read until it is asked for. */
export class MatchStore {
  private readonly shelf = new Shelf(userFolder('matches'), '.jsonl');
  private readonly reader = new MatchFileReader();

  /** The last begun first. */
  ids(): string[] {
    return this.shelf.ids().reverse();
  }

  /** The last played first. */
  idsByLastThrow(): string[] {
    return this.ids()
      .map((id) => ({ id, time: this.shelf.changed(id) }))
      .sort((a, b) => b.time - a.time)
      .map(({ id }) => id);
  }

  has(id: string): boolean {
    return this.shelf.ids().includes(id);
  }

  read(id: string): SavedMatch | Unreadable {
    return this.shelf.read(id, (text) => this.reader.read(text));
  }

  /** A recent match that waits to be resumed, and whether none was played since. */
  waiting(): { match: SavedMatch; isLast: boolean } | undefined {
    try {
      for (const [age, id] of this.idsByLastThrow().slice(0, RECENT).entries()) {
        const match = this.read(id);
        if ('reason' in match || match.finished || isOpenElsewhere(id)) continue;
        return { match, isLast: age === 0 };
      }
    } catch {
      // The menu must open even when the folder does not; History says what is wrong.
    }
    return undefined;
  }

  start(setup: Setup): Sitting {
    const started = new Date();
    return new Sitting(new Match(setup), () => this.create(setup, started));
  }

  resume(id: string): Sitting {
    claimOrRefuse(id);
    try {
      const saved = this.read(id);
      if ('reason' in saved) throw new InputError(cannotOpen(saved));
      if (saved.finished) throw new InputError(`Match ${printable(id)} is already finished.`);
      return new Sitting(new Match(saved.setup, { past: saved.log }), () => this.reopen(saved), id);
    } catch (error) {
      release(id);
      throw error;
    }
  }

  remove(id: string): void {
    claimOrRefuse(id);
    try {
      rmSync(this.shelf.fileOf(id));
    } catch (error) {
      throw new InputError(`Cannot remove match ${printable(id)}: ${explainFileError(error)}.`);
    } finally {
      release(id);
    }
  }

  private create(setup: Setup, started: Date): OpenFile {
    mkdirSync(this.shelf.folder, { recursive: true });
    const file = writeNewFile(
      (suffix) => this.shelf.fileOf(idAt(started) + suffix),
      `${headerLine(setup, started.toISOString())}\n`,
    );
    const id = basename(file, '.jsonl');
    claim(id);
    return { id, descriptor: openSync(file, 'a') };
  }

  /** A line can follow only whole lines in UTF-8, so a torn or re-saved file is tidied first. */
  private reopen({ id, lines }: SavedMatch): OpenFile {
    const file = this.shelf.fileOf(id);
    const tidy = `${lines.join('\n')}\n`;
    if (readFileSync(file, 'utf8') !== tidy) replaceFile(file, tidy);
    return { id, descriptor: openSync(file, 'a') };
  }
}

function claimOrRefuse(id: string): void {
  if (claim(id)) return;
  throw new InputError(`Match ${printable(id)} is open in another copy of throwdown.`);
}
