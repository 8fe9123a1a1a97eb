import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../domain/errors.js';
import { explainFileError } from './file-errors.js';
import { writeNewFile } from './safe-writes.js';

/** Saves in the working folder, or else in the home folder, and returns the path. */
export function saveExport(name: string, extension: string, text: string): string {
  const saveIn = (folder: string) =>
    writeNewFile((suffix) => join(folder, `${name}${suffix}.${extension}`), text);
  try {
    return saveIn(process.cwd());
  } catch (error) {
    try {
      return saveIn(homedir());
    } catch {
      throw new InputError(`Nothing was saved: ${explainFileError(error)}.`);
    }
  }
}
