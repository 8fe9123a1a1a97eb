// Paths as people type them.
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { ignoringErrors } from '#domain/errors.js';
import { namesIn } from './files.js';

/** With "~/" as the home folder. */
export const expanded = (path: string) => path.replace(/^~(?=[\\/])/, homedir);

/** A pipe, a device and what cannot be reached are neither. */
export function kindOf(path: string): 'file' | 'folder' | undefined {
  const stats = ignoringErrors(() => statSync(path));
  return stats?.isDirectory() ? 'folder' : stats?.isFile() ? 'file' : undefined;
}

/** The folders and files whose paths begin as typed, in any letter case. A folder's ends in "/". */
export function pathsStarting(typed: string): string[] {
  const folder = typed.replace(/[^\\/]*$/, '');
  const start = typed.slice(folder.length).toLowerCase();
  const fits = (name: string) =>
    name.toLowerCase().startsWith(start) && (start !== '' || !name.startsWith('.'));
  return (ignoringErrors(() => namesIn(expanded(folder) || '.')) ?? [])
    .filter(fits)
    .flatMap((name) => asListed(folder + name));
}

/** A pipe or a device is left out, since reading it could wait for ever. */
function asListed(path: string): string[] {
  const kind = kindOf(expanded(path));
  return kind ? [kind === 'folder' ? `${path}/` : path] : [];
}
