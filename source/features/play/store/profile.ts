import { existsSync } from 'node:fs';
import { cannotOpen } from '#domain/stored.js';
import { DataFolder } from '#platform/data-folder.js';
import { explainFileError } from '#platform/file-errors.js';
import { replaceFile, userFolder } from '#platform/files.js';
import { tell } from '#platform/output.js';
import { withLock } from '#platform/with-lock.js';
import { NEW_PROFILE, readProfile, writeProfile, type Profile } from '../model/profile.js';

const ID = 'profile';

type Change = (profile: Profile) => Profile;

/** The profile's file. An error stops no match: the changes wait in memory, and are tried again. */
export class ProfileStore {
  /** Why changes are not being saved, if they are not. */
  warning: string | undefined;
  private readonly folder = new DataFolder(userFolder('.'), '.json');
  /** Changes and not their result, so that they can be applied on top of another copy's. */
  private pending: Change[] = [];

  read(): Profile {
    return this.withPending(this.readFile() ?? NEW_PROFILE);
  }

  update(change: Change): void {
    const before = this.read();
    if (change(before) === before) return;
    this.pending.push(change);
    this.flush();
  }

  flush(): void {
    if (this.pending.length === 0) return;
    try {
      withLock(ID, () => {
        const stored = this.readFile();
        if (!stored) return;
        replaceFile(this.folder.fileOf(ID), writeProfile(this.withPending(stored)));
        [this.pending, this.warning] = [[], undefined];
      });
    } catch (error) {
      this.warning = `Progress is not being saved: ${explainFileError(error)}.`;
    }
  }

  warnIfUnsaved(): void {
    if (this.pending.length > 0 && this.warning) tell(`Warning: ${this.warning}`);
  }

  private withPending(stored: Profile): Profile {
    return this.pending.reduce((profile, change) => change(profile), stored);
  }

  /** Nothing for a file that cannot be read, which must then not be replaced. */
  private readFile(): Profile | undefined {
    if (!existsSync(this.folder.fileOf(ID))) return NEW_PROFILE;
    const reading = this.folder.read(ID, (text) => ({ profile: readProfile(text) }));
    if ('profile' in reading) return reading.profile;
    this.warning = `${cannotOpen(reading)} It has been left alone, and progress is not saved.`;
    return undefined;
  }
}
