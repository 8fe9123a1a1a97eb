// The user's rule files, in their folder or anywhere else: reading, saving and removing them.
import { closeSync, existsSync, openSync, readSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '#domain/encoding.js';
import { InputError } from '#domain/errors.js';
import type { Game } from '#domain/keeper/game.js';
import { GameKeeper, type RuleSource } from '#domain/keeper/keeper.js';
import { tooLarge } from '#domain/keeper/problems.js';
import { reversed } from '#domain/keeper/reverse.js';
import { ruleFileText, toRuleFile, type RuleFile } from '#domain/keeper/rule-file.js';
import { LIMITS } from '#domain/limits.js';
import { printable } from '#domain/words.js';
import { explainFileError } from '#platform/file-errors.js';
import { namesIn, replaceFile, userFolder } from '#platform/files.js';
import { tell } from '#platform/output.js';
import {
  doubtAboutPoints,
  doubtsAbout,
  importRules,
  type Imported,
} from '#features/importer/model/index.js';
import { builtInKeeper, builtInSources } from './built-in.js';

/** Not editors' backups. A workbook or YAML file is tried, so that its owner learns why it fails. */
const RULE_FILE_NAME = /^[^.~#].*\.(jsonc?|csv|tsv|txt|md|xlsx?|ods|ya?ml)$/i;

/** The built-in games and the user's own. */
export function fullKeeper(): GameKeeper {
  return new GameKeeper([...builtInSources(), ...usersSources()]);
}

function usersSources(): RuleSource[] {
  const folder = userFolder('rules');
  try {
    return namesIn(folder)
      .filter((name) => RULE_FILE_NAME.test(name))
      .map((name) => sourceAt(join(folder, name)));
  } catch (error) {
    const load = () => {
      throw new InputError(`Cannot read this folder: ${explainFileError(error)}.`);
    };
    return [{ file: folder, builtIn: false, load }];
  }
}

function sourceAt(file: string): RuleSource {
  const load = () => {
    // Opening a named pipe would wait for ever. Only a path that the user gives may be one.
    if (existsSync(file) && !statSync(file).isFile()) throw new InputError('It is not a file.');
    return importFile(file).game;
  };
  return { file, builtIn: false, load };
}

/** An id outranks a file of the same name. */
export function isPath(idOrPath: string, keeper: GameKeeper): boolean {
  return /[./\\]/.test(idOrPath) || (!keeper.fileOf(idOrPath) && existsSync(idOrPath));
}

/** A game by its id or the path of its rule file. */
export function findAnyGame(idOrPath: string): Game {
  const keeper = fullKeeper();
  return isPath(idOrPath, keeper) ? readGame(idOrPath) : keeper.get(idOrPath);
}

/** A file's game and what was assumed. Throws an InputError: a RulesError if it has problems. */
export function importFile(path: string): Imported {
  return importRules(readRuleFile(path), { file: path });
}

/** The game of a file that a command was given. Each doubt about it is a line on stderr. */
export function readGame(path: string, { reverse = false } = {}): Game {
  let imported = importFile(path);
  if (reverse) {
    if (imported.game.kind === 'pong')
      throw new InputError('--reverse is for gesture games, and these are Pong rules.');
    imported = { ...imported, game: reversed(imported.game), assumption: undefined };
  }
  tellDoubts(path, imported, reverse);
  return imported.game;
}

/** Says what was guessed about the game with this id, if its file was put in the folder by hand. */
export function tellGuesses(id: string): void {
  const keeper = fullKeeper();
  const path = keeper.isBuiltIn(id) ? undefined : keeper.fileOf(id);
  if (path === undefined) return;
  const imported = importFile(path);
  if (imported.assumption ?? imported.passedOver) tellDoubts(path, imported);
}

function tellDoubts(path: string, imported: Imported, reverse = false): void {
  const mend = reverse
    ? 'Leave out --reverse to read it the other way.'
    : 'To read it the other way, use rules check or rules add with --reverse.';
  const ofDirection = doubtsAbout(imported, builtInKeeper().list()).map((it) => `${it} ${mend}`);
  for (const doubt of [...ofDirection, ...doubtAboutPoints(imported)])
    tell(printable(`${path}: ${doubt}`));
}

/** Shared, since a fresh one for each file would set off the garbage collector at start-up. */
let scratch: Buffer | undefined;

/** A rule file's text. Reading stops at the limit, so a huge or endless file is refused at once. */
export function readRuleFile(path: string): string {
  const bytes = (scratch ??= Buffer.allocUnsafe(LIMITS.ruleFileBytes + 1));
  let size;
  try {
    size = readInto(bytes, path);
  } catch (error) {
    throw new InputError(`Cannot read ${printable(path)}: ${explainFileError(error)}.`);
  }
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

/** Saving would overwrite something, which needs the user's word. */
export class AlreadyThere extends InputError {}

export function writeRuleFile(path: string, rules: RuleFile, force: boolean): void {
  const text = ruleFileText(rules);
  if (Buffer.byteLength(text) > LIMITS.ruleFileBytes) throw tooLarge('The converted file');
  if (!force && existsSync(path)) {
    throw new AlreadyThere(`${printable(path)} already exists. Use --force to overwrite it.`);
  }
  try {
    replaceFile(path, text);
  } catch (error) {
    throw new InputError(`Cannot write ${printable(path)}: ${explainFileError(error)}.`);
  }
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
  writeRuleFile(path, toRuleFile(game), force);
  if (replaced !== undefined) {
    // By identity, because on some disks Office.json and office.json are one file.
    if (existsSync(replaced) && statSync(replaced).ino !== statSync(path).ino)
      removeRuleFile(replaced);
    keeper.forget(replaced);
  }
  keeper.add(sourceAt(path));
  return path;
}

export function removeRuleFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    throw new InputError(`Cannot remove ${printable(path)}: ${explainFileError(error)}.`);
  }
}
