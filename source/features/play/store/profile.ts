import { existsSync } from 'node:fs';
import { cannotOpen } from '#domain/stored.js';
import { DataFolder } from '#platform/data-folder.js';
import { explainFileError } from '#platform/file-errors.js';
import { replaceFile, userFolder } from '#platform/files.js';
import { NEW_PROFILE, readProfile, writeProfile, type Profile } from '../model/profile.js';

const ID = 'profile';

/** The profile's file. Trouble with it stops no match: the profile then lasts until we quit. */
export class ProfileStore {
  /** Why changes are not being kept, if they are not. */
  trouble: string | undefined;
  private readonly folder = new DataFolder(userFolder('.'), '.json');
  private unsaved: Profile | undefined;
  private isUnreadable = false;

  /** Read afresh, since another copy of the program may have changed it. */
  read(): Profile {
    if (this.unsaved) return this.unsaved;
    if (!existsSync(this.folder.fileOf(ID))) return NEW_PROFILE;
    const reading = this.folder.read(ID, (text) => ({ profile: readProfile(text) }));
    if ('profile' in reading) return reading.profile;
    this.isUnreadable = true;
    this.trouble = `${cannotOpen(reading)} It has been left alone, and progress is not saved.`;
    return (this.unsaved = NEW_PROFILE);
  }

  update(change: (profile: Profile) => Profile): void {
    const before = this.read();
    const after = change(before);
    if (after === before) return;
    this.unsaved = after;
    if (this.isUnreadable) return;
    try {
      replaceFile(this.folder.fileOf(ID), writeProfile(after));
      this.unsaved = this.trouble = undefined;
    } catch (error) {
      this.trouble = `Progress is not being saved: ${explainFileError(error)}.`;
    }
  }
}
