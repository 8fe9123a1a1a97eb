// The rule files that the workshop finds, opens and saves.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '#domain/errors.js';
import type { Game } from '#domain/keeper/game.js';
import type { GameKeeper } from '#domain/keeper/keeper.js';
import { RulesError } from '#domain/keeper/problems.js';
import { printable } from '#domain/words.js';
import { userFolder } from '#platform/files.js';
import { expanded } from '#platform/paths.js';
import { LockTimeout, withLock } from '#platform/with-lock.js';
import type { Route } from '#ui/routes.js';
import {
  directionDoubts,
  fullKeeper,
  isInstalled,
  isPath,
  notesOn,
  readRuleFile,
  saveGame,
} from '#features/games/index.js';
import {
  chooseReading,
  parseRules,
  type Answers,
  type Question as ImportQuestion,
} from '#features/importer/model/index.js';
import type { Origin } from './model/design-file.js';
import type { Design } from './model/design.js';
import { markedDesign } from './model/marked-design.js';
import { originOf } from './origin.js';

export interface Opened {
  readonly design: Design;
  /** What may have been misread, a sentence each. */
  readonly doubts?: readonly string[];
}

export type Question = ImportQuestion | { readonly about: 'unlisted'; readonly example: string };

/** A file that cannot be opened without an answer. */
export interface Asking {
  readonly path: string;
  readonly question: Question;
  /** To the questions before it. */
  readonly answers: Answers;
}

/** The screen for a game's id or the path of a rule file. */
export function routeToGame(idOrPath: string, keeper: GameKeeper): Route {
  if (isPath(idOrPath, keeper)) return routeToFile(expanded(idOrPath));
  return { screen: 'editor', design: designFrom(keeper.get(idOrPath), idOrPath) };
}

/** The editor, or first a question about the file. */
export function routeToFile(path: string, answers: Answers = {}, mayAsk = true): Route {
  const options = { ...answers, file: path, isInstalled: isInstalled(path) };
  const reading = chooseReading(readRuleFile(path), options);
  const { result, draft } = reading;
  if (mayAsk && reading.question)
    return { screen: 'fileQuestion', path, answers, question: reading.question };
  const isRefused = result instanceof RulesError;
  const design = isRefused ? markedDesign(result, draft) : designFrom(result, path);
  const missing = isRefused && result.problems.find(({ code }) => code === 'unlisted')?.pair;
  if (mayAsk && missing) {
    const example = `${missing.join(' against ')} has no outcome`;
    return { screen: 'fileQuestion', path, answers, question: { about: 'unlisted', example } };
  }
  const ofDirection = directionDoubts(design.game, reading).map((doubt) =>
    doubt.replace(/^Warning: /, ''),
  );
  if (ofDirection.length > 0) ofDirection.push('If every win is backwards, press f.');
  return { screen: 'editor', design, doubts: [...ofDirection, ...notesOn(reading)].map(printable) };
}

function designFrom(game: Game, source: string): Design {
  if (game.kind === 'gestures') return { game, marks: [] };
  throw new InputError(`${printable(source)} is a Pong game, and the workshop is for gestures.`);
}

/** A file in the user's folder. It has no `origin` if it holds no valid game of the id wanted. */
export interface SavedFile {
  readonly file: string;
  readonly origin?: Origin;
}

export const pathOf = (id: string): string => join(userFolder('rules'), `${id}.json`);

export const isTaken = (id: string, keeper: GameKeeper): boolean =>
  keeper.fileOf(id) !== undefined || existsSync(pathOf(id));

/** Saves the game, unless that would replace a file other than `expected`. Returns that file. */
export function saveUnlessChanged(
  game: Game,
  keeper: GameKeeper,
  expected?: SavedFile,
): SavedFile | undefined {
  try {
    return withLock('rules', () => {
      const found = savedFile(game.id, keeper);
      if (found && !isDeepStrictEqual(found, expected)) return found;
      saveGame(game, keeper, { force: true });
      // The keeper reads files lazily, and after the lock this one might be another copy's.
      keeper.get(game.id);
      return undefined;
    });
  } catch (error) {
    throw error instanceof LockTimeout ? new InputError(`Cannot save: ${error.message}.`) : error;
  }
}

/** Reloads the keeper's game, which another copy or a text editor may have changed. */
export function savedFile(id: string, keeper: GameKeeper): SavedFile | undefined {
  const fresh = fullKeeper(parseRules);
  const [before, file] = [keeper.fileOf(id), fresh.isBuiltIn(id) ? undefined : fresh.fileOf(id)];
  if (before) keeper.forget(before);
  if (file) keeper.add({ file, builtIn: false, load: () => fresh.get(id) });
  if (isTaken(id, keeper)) return { file: file ?? pathOf(id), origin: originOf(id, keeper) };
  return undefined;
}
