import { mkdirSync } from 'node:fs';
import { InputError } from '#domain/errors.js';
import type { Unreadable } from '#domain/stored.js';
import {
  readResponse,
  responseTo,
  writeResponse,
  type Form,
  type Response,
} from '#domain/studier.js';
import { DataFolder, idAt } from '#platform/data-folder.js';
import { withFileErrors } from '#platform/file-errors.js';
import { replaceFile, userFolder, writeNewFile } from '#platform/files.js';
import { withLock } from '#platform/with-lock.js';

export interface SavedResponse {
  readonly id: string;
  readonly response: Response;
}

/** The Studier's responses, a file each. */
export class FeedbackStore {
  private readonly folder = new DataFolder(userFolder('feedback'), '.json');

  /** Oldest first. */
  all(): { responses: SavedResponse[]; unreadable: Unreadable[] } {
    const readings = this.folder.ids().map((id) => this.read(id));
    return {
      responses: readings.filter((reading) => 'response' in reading),
      unreadable: readings.filter((reading) => 'reason' in reading),
    };
  }

  add(form: Form): void {
    const now = new Date();
    const text = writeResponse(responseTo(form, now.toISOString()));
    saving(() => {
      mkdirSync(this.folder.path, { recursive: true });
      writeNewFile((suffix) => this.folder.fileOf(idAt(now) + suffix), text);
    });
  }

  /** `change` gets the response as it is now, since another copy may have added decisions. */
  update(id: string, change: (response: Response) => Response): void {
    saving(() =>
      withLock('feedback', () => {
        const reading = this.read(id);
        if ('reason' in reading) throw new InputError(reading.reason);
        replaceFile(this.folder.fileOf(id), writeResponse(change(reading.response)));
      }),
    );
  }

  private read(id: string): SavedResponse | Unreadable {
    return this.folder.read(id, (text) => ({ response: readResponse(text) }));
  }
}

const saving = (write: () => void) => withFileErrors('Nothing was saved', write);
