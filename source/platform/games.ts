import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../domain/errors.js';
import type { GestureGame } from '../domain/gestures/game.js';
import type { Game } from '../domain/keeper/game.js';
import { GameKeeper, type RuleSource } from '../domain/keeper/keeper.js';
import { parseRules } from '../domain/keeper/parse-rules.js';
import type { PongGame } from '../domain/pong/game.js';
import { listed, quoted } from '../domain/words.js';
import { explainFileError } from './file-errors.js';
import { namesIn, userFolder } from './files.js';
import { readRuleFile } from './rule-files.js';

/** Not editors' backups. A workbook or YAML file is tried, so that its owner learns why it fails. */
const RULE_FILE_NAME = /^[^.~#].*\.(jsonc?|csv|tsv|txt|md|xlsx?|ods|ya?ml)$/i;
const KIND_NAMES = { gestures: 'a gesture game', pong: 'a Pong game' };

/** Opening a named pipe would wait for ever. Only a path that the user gives may be one. */
function readListedFile(file: string): string {
  if (existsSync(file) && !statSync(file).isFile()) throw new InputError('It is not a file.');
  return readRuleFile(file);
}

function sourcesIn(folder: string, builtIn: boolean): RuleSource[] {
  try {
    return namesIn(folder)
      .filter((name) => RULE_FILE_NAME.test(name))
      .map((name) => join(folder, name))
      .map((file) => ({ file, builtIn, read: () => readListedFile(file) }));
  } catch (error) {
    const read = () => {
      throw new InputError(`Cannot read this folder: ${explainFileError(error)}.`);
    };
    return [{ file: folder, builtIn, read }];
  }
}

/** A path within our own package, whether this runs from source, from a bundle or installed. */
export function inPackage(path: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder)
    folder = dirname(folder);
  return join(folder, path);
}

export function builtInSources(): RuleSource[] {
  return sourcesIn(inPackage('source/rules'), true);
}

export function builtInKeeper(): GameKeeper {
  return new GameKeeper(builtInSources());
}

/** The built-in games and the user's own. */
export function loadKeeper(): GameKeeper {
  return new GameKeeper([...builtInSources(), ...sourcesIn(userFolder('rules'), false)]);
}

export function readGame(path: string): Game {
  return parseRules(readRuleFile(path), { file: path });
}

/** A game by its id or the path of its rule file. An id outranks a file of the same name. */
export function findGame(idOrPath: string): Game {
  const keeper = loadKeeper();
  const isPath = /[./\\]/.test(idOrPath) || (!keeper.fileOf(idOrPath) && existsSync(idOrPath));
  return isPath ? readGame(idOrPath) : keeper.get(idOrPath);
}

export function findGestureGame(idOrPath: string): GestureGame {
  const game = findGame(idOrPath);
  if (game.kind === 'gestures') return game;
  throw wrongKind(idOrPath, game.kind, 'gestures');
}

export function findPongGame(idOrPath: string): PongGame {
  const game = findGame(idOrPath);
  if (game.kind === 'pong') return game;
  throw wrongKind(idOrPath, game.kind, 'pong');
}

function wrongKind(typed: string, found: Game['kind'], needed: Game['kind']): InputError {
  const ids = loadKeeper()
    .list()
    .flatMap((game) => (game.kind === needed ? [game.id] : []));
  return new InputError(
    `${quoted(typed)} is ${KIND_NAMES[found]}, but this needs ${KIND_NAMES[needed]}: ` +
      `${listed([...ids, 'the path of a rule file'], 'or')}.`,
  );
}
