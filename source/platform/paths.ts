// Paths as people type them.
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { ignoringErrors } from '#domain/errors.js';
import { namesIn } from './files.js';

/** With "~/" as the home folder. */
export const expanded = (path: string) => path.replace(/^~(?=[\\/])/, homedir);

export const isFolder = (path: string) =>
  asListed(path || '.')
    .at(0)
    ?.endsWith('/') === true;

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
  const status = ignoringErrors(() => statSync(expanded(path)));
  if (status?.isDirectory()) return [`${path}/`];
  return status?.isFile() ? [path] : [];
}
