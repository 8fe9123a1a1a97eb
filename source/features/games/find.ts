// Finds games by id or by path.
import { existsSync } from 'node:fs';
import { ignoringErrors, InputError } from '#domain/errors.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { whyUnplayable } from '#domain/gestures/match.js';
import type { Game } from '#domain/keeper/game.js';
import { GameKeeper, type RuleSource } from '#domain/keeper/keeper.js';
import { RulesError } from '#domain/keeper/problems.js';
import { readOwnFormat } from '#domain/keeper/read-rules.js';
import { reversed } from '#domain/keeper/reverse.js';
import type { PongGame } from '#domain/pong/game.js';
import { folded, listed, printable, quoted } from '#domain/words.js';
import { tell } from '#platform/output.js';
import type { Answers, ImportOptions, Reading } from '#features/importer/model/index.js';
import { builtInKeeper, builtInSources, NEWER_GAMES } from './built-in.js';
import { directionDoubts, notesOn } from './doubts.js';
import { isInstalled, readRuleFile, userFiles } from './store.js';

const KIND_NAMES = { gestures: 'a gesture game', pong: 'a Pong game' };
const PATH_CHARACTER = /[./\\]/;

const importer = () => import('#features/importer/model/index.js');

/** The flags that say how to read a rule file. */
export interface ReadingFlags extends Answers {
  readonly reverse?: boolean;
}

const hasAnswers = ({ wins, unlisted, multipliers }: Answers) =>
  (wins ?? unlisted ?? multipliers) !== undefined;

/** The importer is slow to load, so a file in our own format is read without it. */
async function importFile(file: string, answers: Answers = {}): Promise<Reading> {
  const text = readRuleFile(file);
  const result = hasAnswers(answers) ? undefined : readOwnFormat(text, file);
  if (result) return { result };
  const { chooseReading } = await importer();
  return chooseReading(text, { ...answers, file, isInstalled: isInstalled(file) });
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
export function fullKeeper(parse: (text: string, options: ImportOptions) => Game): GameKeeper {
  const own = userFiles().map((it) => ({
    ...it,
    load: () => parse(it.read(), { file: it.file, isInstalled: true }),
  }));
  return new GameKeeper([...builtInSources(), ...own]);
}

/** An id outranks a file of the same name. */
export function isPath(idOrPath: string, keeper: GameKeeper): boolean {
  return PATH_CHARACTER.test(idOrPath) || (!keeper.fileOf(idOrPath) && existsSync(idOrPath));
}

/** A game by its id or the path of its rule file. `tellGuesses` warns about an id's file too. */
export async function findGame(
  idOrPath: string,
  flags: ReadingFlags = {},
  tellGuesses = false,
): Promise<Game> {
  if (PATH_CHARACTER.test(idOrPath)) return readGame(idOrPath, flags);
  if (flags.reverse ?? hasAnswers(flags)) {
    if (existsSync(idOrPath)) return readGame(idOrPath, flags);
    throw new InputError(
      `--multipliers, --unlisted, --wins and --reverse are for a rule file, and there is no file ${quoted(idOrPath)}.`,
    );
  }
  const builtIn = builtInKeeper();
  if (!NEWER_GAMES.includes(folded(idOrPath)) && builtIn.isBuiltIn(idOrPath))
    return builtIn.get(idOrPath);
  const keeper = await loadKeeper();
  if (isPath(idOrPath, keeper)) return readGame(idOrPath);
  const game = keeper.get(idOrPath);
  const path = tellGuesses && keeper.fileOf(idOrPath);
  if (path) {
    const reading = await importFile(path);
    tellAbout(path, [
      ...(reading.assumption ? withAdvice(game, reading) : []),
      ...notesOn(reading),
    ]);
  }
  return game;
}

/** The game of a file that a command was given. Each doubt about it is a line on stderr. */
export async function readGame(
  path: string,
  { reverse, ...answers }: ReadingFlags = {},
): Promise<Game> {
  const reading = await importFile(path, answers);
  const { result } = reading;
  if (result instanceof RulesError) {
    // What was not read may be the cause.
    tellAbout(path, notesOn(reading));
    throw result;
  }
  if (reverse && result.kind === 'pong')
    throw new InputError('--reverse is for gesture games, and these are Pong rules.');
  const game = reverse && result.kind === 'gestures' ? reversed(result) : result;
  tellAbout(path, [...withAdvice(game, reverse ? {} : reading, reverse), ...notesOn(reading)]);
  return game;
}

function withAdvice(game: Game, reading: Pick<Reading, 'assumption'>, reverse = false): string[] {
  const advice = reverse
    ? 'Leave out --reverse to read it the other way.'
    : 'To read it the other way, use rules check or rules add with --reverse.';
  return directionDoubts(game, reading).map((doubt) => `${doubt} ${advice}`);
}

function tellAbout(path: string, doubts: readonly string[]): void {
  for (const doubt of doubts) tell(printable(`${path}: ${doubt}`));
}

export const findGestureGame = (idOrPath: string, flags?: ReadingFlags) =>
  findOfKind<GestureGame>('gestures', idOrPath, flags);
export const findPongGame = (idOrPath: string) => findOfKind<PongGame>('pong', idOrPath);

async function findOfKind<Kind extends Game>(
  kind: Kind['kind'],
  idOrPath: string,
  flags?: ReadingFlags,
): Promise<Kind> {
  const game = await findGame(idOrPath, flags);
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
