// The user's rule files, in their folder or anywhere else: reading, saving and removing them.
import { closeSync, existsSync, openSync, readSync, statSync, unlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { decodeText } from '#domain/encoding.js';
import { InputError } from '#domain/errors.js';
import type { Game } from '#domain/keeper/game.js';
import type { GameKeeper } from '#domain/keeper/keeper.js';
import { tooLarge } from '#domain/keeper/problems.js';
import { readRules } from '#domain/keeper/read-rules.js';
import { ruleFileText, toRuleFile, type RuleFile } from '#domain/keeper/rule-file.js';
import { LIMITS } from '#domain/limits.js';
import { printable } from '#domain/words.js';
import { explainFileError, withFileErrors } from '#platform/file-errors.js';
import { namesIn, replaceFile, userFolder } from '#platform/files.js';

/** Excludes editors' backups. Workbooks and YAML are tried, so that the user is told why not. */
const RULE_FILE_NAME = /^[^.~#].*\.(jsonc?|csv|tsv|txt|md|xlsx?|ods|ya?ml)$/i;

/** A rule file whose text is fetched when it is needed. */
export interface RuleText {
  readonly file: string;
  readonly builtIn: boolean;
  read(): string;
}

/** The rule files in the user's folder. If the folder is unreadable, it stands in for them. */
export function userFiles(): RuleText[] {
  const folder = userFolder('rules');
  try {
    return namesIn(folder)
      .filter((name) => RULE_FILE_NAME.test(name))
      .map((name) => join(folder, name))
      .map((file) => ({ file, builtIn: false, read: () => readRegularFile(file) }));
  } catch (error) {
    const read = () => {
      throw new InputError(`Cannot read this folder: ${explainFileError(error)}.`);
    };
    return [{ file: folder, builtIn: false, read }];
  }
}

export const isInstalled = (path: string): boolean =>
  resolve(dirname(path)) === userFolder('rules');

/** Opening a named pipe would wait for ever. Only a path that the user gives may be one. */
function readRegularFile(file: string): string {
  if (existsSync(file) && !statSync(file).isFile()) throw new InputError('It is not a file.');
  return readRuleFile(file);
}

/** Shared, since a new buffer for each file would trigger garbage collection at start-up. */
let scratch: Buffer | undefined;

/** A rule file's text. Reading stops at the limit, so a huge or endless file is refused at once. */
export function readRuleFile(path: string): string {
  const bytes = (scratch ??= Buffer.allocUnsafe(LIMITS.ruleFileBytes + 1));
  const size = withFileErrors(`Cannot read ${path}`, () => readInto(bytes, path));
  if (size > LIMITS.ruleFileBytes) throw tooLarge(path);
  return decodeText(bytes.subarray(0, size));
}

function readInto(bytes: Buffer, path: string): number {
  const descriptor = openSync(path, 'r');
  try {
    let size = 0;
    for (let got = -1; got !== 0 && size < bytes.length; size += got) {
      got = readSync(descriptor, bytes, size, bytes.length - size, null);
    }
    return size;
  } finally {
    closeSync(descriptor);
  }
}

/** Saving would overwrite something, which the user must confirm. */
export class AlreadyThere extends InputError {}

export function writeRuleFile(path: string, rules: RuleFile, force: boolean): void {
  const text = ruleFileText(rules);
  if (Buffer.byteLength(text) > LIMITS.ruleFileBytes) throw tooLarge('The converted file');
  if (!force && existsSync(path)) {
    throw new AlreadyThere(`${printable(path)} already exists. Use --force to overwrite it.`);
  }
  withFileErrors(`Cannot write ${path}`, () => replaceFile(path, text));
}

/** Puts a game in the user's folder, where the keeper has it at once. Returns the file's path. */
export function saveGame(game: Game, keeper: GameKeeper, { force = false } = {}): string {
  if (keeper.isBuiltIn(game.id)) {
    throw new InputError(
      `"${game.id}" is a built-in game, which cannot be replaced. Choose another id with --id.`,
    );
  }
  const replaced = keeper.fileOf(game.id);
  if (replaced !== undefined && !force) {
    throw new AlreadyThere(
      `You already have a game "${game.id}". Replace it with --force, or choose another id with --id.`,
    );
  }
  const path = join(userFolder('rules'), `${game.id}.json`);
  const rules = toRuleFile(game);
  writeRuleFile(path, rules, force);
  if (replaced !== undefined) {
    // By identity, because on some disks Office.json and office.json are one file.
    if (existsSync(replaced) && statSync(replaced).ino !== statSync(path).ino)
      removeRuleFile(replaced);
    keeper.forget(replaced);
  }
  keeper.add({ file: path, builtIn: false, load: () => readRules(rules, { file: path }) });
  return path;
}

export function removeRuleFile(path: string): void {
  withFileErrors(`Cannot remove ${path}`, () => unlinkSync(path));
}
