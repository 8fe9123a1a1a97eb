import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { errorCode } from './file-errors.js';

/** Where the user's things of one kind live. The folder may not exist yet. */
export function userFolder(kind: 'rules' | 'matches' | 'feedback' | 'locks'): string {
  const home = process.env.THROWDOWN_HOME;
  return join(home ? resolve(home) : envPaths('throwdown', { suffix: '' }).data, kind);
}

/** The names in a folder, sorted. A folder that was never made is empty. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return [];
    throw error;
  }
}
