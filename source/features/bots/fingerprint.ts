// Tells whether a bot is still the one that played a match.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { withFileErrors } from '#platform/file-errors.js';
import { kindOf } from '#platform/paths.js';
import { isScript } from './bot-files.js';
import { importsOf } from './model/imports.js';

const DIGITS = 16;

/** A hash of how a bot is run, of its files and of those that they import. Paths are not in it. */
export function fingerprintOf(how: string, paths: readonly string[]): string {
  const hash = createHash('sha256').update(how);
  // A Set also visits what is added to it on the way.
  const files = new Set(paths.map((path) => resolve(path)));
  const roots = [...files].map((file) => dirname(file));
  for (const file of files) {
    const bytes = withFileErrors(`Cannot read ${file}`, () => readFileSync(file));
    hash.update(`\0${bytes.length}\0`).update(bytes);
    if (!isScript(file)) continue;
    const folders = [dirname(file), ...roots];
    importsOf(bytes.toString())
      .flatMap((name) => folders.map((folder) => resolve(folder, name)))
      .filter((path) => kindOf(path) === 'file')
      .forEach((path) => files.add(path));
  }
  return hash.digest('hex').slice(0, DIGITS);
}
