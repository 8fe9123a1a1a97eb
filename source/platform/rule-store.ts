import { existsSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../domain/errors.js';
import { tooLarge } from '../domain/keeper/parse-rules.js';
import { LIMITS } from '../domain/limits.js';
import { printable } from '../domain/words.js';
import { explainFileError } from './file-errors.js';
import { replaceFile, userFolder } from './files.js';

export function writeRuleFile(path: string, text: string, force: boolean): void {
  if (Buffer.byteLength(text) > LIMITS.ruleFileBytes) throw tooLarge('The converted file');
  if (!force && existsSync(path)) {
    throw new InputError(`${printable(path)} already exists. Use --force to overwrite it.`);
  }
  try {
    replaceFile(path, text);
  } catch (error) {
    throw new InputError(`Cannot write ${printable(path)}: ${explainFileError(error)}.`);
  }
}

/** Puts a game in the user's folder, in place of any file that had its id. Returns its path. */
export function installRuleFile(
  id: string,
  text: string,
  { force, replaces }: { force: boolean; replaces?: string },
): string {
  const path = join(userFolder('rules'), `${id}.json`);
  writeRuleFile(path, text, force);
  // By identity, because on some disks Office.json and office.json are one file.
  if (replaces !== undefined && statSync(replaces).ino !== statSync(path).ino)
    removeRuleFile(replaces);
  return path;
}

export function removeRuleFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    throw new InputError(`Cannot remove ${printable(path)}: ${explainFileError(error)}.`);
  }
}
