import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ignoringErrors, InputError } from '#domain/errors.js';
import { explainFileError } from '#platform/file-errors.js';
import { namesIn } from '#platform/files.js';
import { isClutter, type SubmittedFile } from '../model/submission.js';
import { checkCount } from './limits.js';

/** A file on disk, as it is called within a submission. */
export function fileAt(file: string, path: string): SubmittedFile {
  const { size = 0, mode = 0 } = ignoringErrors(() => statSync(file)) ?? {};
  const read = () =>
    readFile(file).catch((error: unknown) =>
      Promise.reject(new InputError(explainFileError(error))),
    );
  return { path, size, isExecutable: (mode & 0o100) !== 0, read };
}

/** Every file at any depth. A pipe, or a link back to a folder on the way, is passed over. */
export function filesInFolder(root: string, most: number): SubmittedFile[] {
  const files: SubmittedFile[] = [];
  function visit(path: string, above: readonly bigint[]): void {
    const stats = ignoringErrors(() => statSync(join(root, path), { bigint: true }));
    if (stats?.isFile()) files.push(fileAt(join(root, path), path));
    checkCount(files.length, most);
    if (!stats?.isDirectory() || above.includes(stats.ino)) return;
    const folder = path && `${path}/`;
    try {
      const names = namesIn(join(root, path)).filter((name) => !isClutter(name));
      if (folder && names.length === 0) files.push(fileAt(join(root, path), folder));
      for (const name of names) visit(folder + name, [...above, stats.ino]);
    } catch (error) {
      if (error instanceof InputError) throw error;
      // It stands as a file that cannot be read, so that only its owner's result shows the cause.
      files.push(fileAt(join(root, path), `${folder}.`));
    }
  }
  visit('', []);
  return files;
}
