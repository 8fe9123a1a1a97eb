// Finds games by id or by path.
import { existsSync } from 'node:fs';
import { ignoringErrors, InputError } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { whyUnplayable } from '#domain/gestures/match.js';
import type { Game } from '#domain/keeper/game.js';
import { GameKeeper, type RuleSource } from '#domain/keeper/keeper.js';
import { readOwnFormat, type ReadOptions } from '#domain/keeper/read-rules.js';
import { reversed } from '#domain/keeper/reverse.js';
import type { PongGame } from '#domain/pong/game.js';
import { folded, listed, printable, quoted } from '#domain/words.js';
import { tell } from '#platform/output.js';
import type { Imported } from '#features/importer/model/index.js';
import { builtInKeeper, builtInSources, NEWER_GAMES } from './built-in.js';
import { doubtsAbout } from './doubts.js';
import { readRuleFile, userFiles } from './store.js';

const KIND_NAMES = { gestures: 'a gesture game', pong: 'a Pong game' };
const PATH_CHARACTER = /[./\\]/;

const importer = () => import('#features/importer/model/index.js');

/** The importer is slow to load, so a file in our own format is read without it. */
async function importFile(file: string): Promise<Imported> {
  const text = readRuleFile(file);
  const game = readOwnFormat(text, file);
  return game ? { game } : (await importer()).importRules(text, { file });
}

/** A longer text takes more time to read than the importer takes to load. */
const QUICK_TO_READ = 20_000;

/**
 * The built-in games and the user's own. The keeper reads a file only when it is asked for it, and
 * cannot wait for the importer then. So that is loaded now, unless the files prove not to need it.
 */
export async function loadKeeper(): Promise<GameKeeper> {
  const own: RuleSource[] = [];
  for (const source of userFiles()) {
    const text = ignoringErrors(() => source.read()) ?? '';
    const game = text.length <= QUICK_TO_READ && readOwnFormat(text, source.file);
    if (!game) return fullKeeper((await importer()).parseRules);
    own.push({ ...source, load: () => game });
  }
  return new GameKeeper([...builtInSources(), ...own]);
}

/** The same for a caller that has the importer's `parseRules` already. */
export function fullKeeper(parse: (text: string, options: ReadOptions) => Game): GameKeeper {
  const own = userFiles().map((it) => ({ ...it, load: () => parse(it.read(), { file: it.file }) }));
  return new GameKeeper([...builtInSources(), ...own]);
}

/** An id outranks a file of the same name. */
export function isPath(idOrPath: string, keeper: GameKeeper): boolean {
  return PATH_CHARACTER.test(idOrPath) || (!keeper.fileOf(idOrPath) && existsSync(idOrPath));
}

/** A game by its id or the path of its rule file. `tellGuesses` warns about an id's file too. */
export async function findGame(idOrPath: string, { tellGuesses = false } = {}): Promise<Game> {
  if (PATH_CHARACTER.test(idOrPath)) return readGame(idOrPath);
  const builtIn = builtInKeeper();
  if (!NEWER_GAMES.includes(folded(idOrPath)) && builtIn.isBuiltIn(idOrPath))
    return builtIn.get(idOrPath);
  const keeper = await loadKeeper();
  if (isPath(idOrPath, keeper)) return readGame(idOrPath);
  const path = tellGuesses && keeper.fileOf(idOrPath);
  if (path) {
    const imported = await importFile(path);
    if (imported.assumption ?? imported.unreadPoints) tellDoubts(path, imported);
  }
  return keeper.get(idOrPath);
}

/** The game of a file that a command was given. Each doubt about it is a line on stderr. */
export async function readGame(path: string, { reverse = false } = {}): Promise<Game> {
  let imported = await importFile(path);
  if (reverse) {
    if (imported.game.kind === 'pong')
      throw new InputError('--reverse is for gesture games, and these are Pong rules.');
    imported = { ...imported, game: reversed(imported.game), assumption: undefined };
  }
  tellDoubts(path, imported, reverse);
  return imported.game;
}

function tellDoubts(path: string, imported: Imported, reverse = false): void {
  const advice = reverse
    ? 'Leave out --reverse to read it the other way.'
    : 'To read it the other way, use rules check or rules add with --reverse.';
  for (const doubt of doubtsAbout(imported, advice)) tell(printable(`${path}: ${doubt}`));
}

export const findGestureGame = (idOrPath: string) => findOfKind<GestureGame>('gestures', idOrPath);
export const findPongGame = (idOrPath: string) => findOfKind<PongGame>('pong', idOrPath);

async function findOfKind<Kind extends Game>(kind: Kind['kind'], idOrPath: string): Promise<Kind> {
  const game = await findGame(idOrPath);
  if (game.kind === kind) return game as Kind;
  throw wrongKind(idOrPath, game, await loadKeeper());
}

export function wrongKind(typed: string, found: Game, keeper: GameKeeper): InputError {
  const needed = found.kind === 'pong' ? 'gestures' : 'pong';
  const ids = keeper.list().flatMap((game) => (game.kind === needed ? [game.id] : []));
  return new InputError(
    `${quoted(typed)} is ${KIND_NAMES[found.kind]}, but this needs ${KIND_NAMES[needed]}: ` +
      `${listed([...ids, 'the path of a rule file'], 'or')}.`,
  );
}

export const playableGames = (keeper: GameKeeper): GestureGame[] =>
  keeper.list().flatMap((game) => (game.kind === 'gestures' && !whyUnplayable(game) ? game : []));
