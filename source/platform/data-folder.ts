import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '#domain/encoding.js';
import { ignoringErrors } from '#domain/errors.js';
import type { Unreadable } from '#domain/stored.js';
import { explainFileError, withFileErrors } from './file-errors.js';
import { namesIn } from './files.js';

const ID_LENGTH = '20260131-184502-071'.length;

/** A folder of the user's files of one kind, each known by an id: its name without the ending. */
export class DataFolder {
  constructor(
    readonly path: string,
    readonly ending: string,
  ) {}

  fileOf(id: string): string {
    return join(this.path, id + this.ending);
  }

  /** Oldest first. */
  ids(): string[] {
    return withFileErrors(`Cannot read ${this.path}`, () => namesIn(this.path))
      .filter((name) => name.endsWith(this.ending) && !name.startsWith('.'))
      .map((name) => name.slice(0, -this.ending.length))
      .sort(byTime);
  }

  /** When the file was last written, or 0 if that is unknown. */
  changed(id: string): number {
    return ignoringErrors(() => statSync(this.fileOf(id)).mtimeMs) ?? 0;
  }

  read<Content>(
    id: string,
    parse: (text: string) => Content,
  ): (Content & { id: string }) | Unreadable {
    const file = this.fileOf(id);
    try {
      // Opening a named pipe would wait for ever.
      if (!statSync(file).isFile()) return { id, file, reason: 'it is not a file' };
      return { ...parse(decodeText(readFileSync(file))), id };
    } catch (error) {
      return { id, file, reason: explainFileError(error) };
    }
  }
}

/** "20260131-184502-071": ids sort by time, in UTC so that no clock change reorders them. */
export function idAt(time: Date): string {
  return time.toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-');
}

/**
 * Files begun within one millisecond are ID, ID-2, … ID-10. Sorted as text they would be out of
 * order, so the shorter of two such ids comes first.
 */
function byTime(a: string, b: string): number {
  const isSameTime = a.slice(0, ID_LENGTH) === b.slice(0, ID_LENGTH);
  return (isSameTime && a.length - b.length) || (a < b ? -1 : 1);
}
