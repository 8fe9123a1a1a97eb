import { mkdirSync } from 'node:fs';
import { InputError } from '#domain/errors.js';
import type { Unreadable } from '#domain/stored.js';
import {
  readResponse,
  responseTo,
  withDecision,
  writeResponse,
  type Form,
  type Response,
} from '#domain/studier.js';
import { DataFolder, idAt } from '#platform/data-folder.js';
import { explainFileError } from '#platform/file-errors.js';
import { replaceFile, userFolder, writeNewFile } from '#platform/files.js';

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

  /** The file is read afresh, since another copy may have added a decision of its own. */
  decide(id: string, question: number, decision: string): void {
    const reading = this.read(id);
    if ('reason' in reading) throw new InputError(`Nothing was saved: ${reading.reason}.`);
    const text = writeResponse(withDecision(reading.response, question, decision));
    saving(() => replaceFile(this.folder.fileOf(id), text));
  }

  private read(id: string): SavedResponse | Unreadable {
    return this.folder.read(id, (text) => ({ response: readResponse(text) }));
  }
}

function saving(write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new InputError(`Nothing was saved: ${explainFileError(error)}.`);
  }
}
