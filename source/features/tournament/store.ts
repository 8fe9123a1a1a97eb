import { DataFolder, idAt } from '#platform/data-folder.js';
import { userFolder } from '#platform/files.js';

/** The results files of the tournaments that were started on screen. */
export class TournamentStore {
  private readonly folder = new DataFolder(userFolder('tournaments'), '.jsonl');

  /** Newest first. */
  files(): string[] {
    return this.folder
      .ids()
      .map((id) => this.folder.fileOf(id))
      .reverse();
  }

  /** A path for one that starts now. */
  newFile(): string {
    return this.folder.fileOf(idAt(new Date()));
  }
}
