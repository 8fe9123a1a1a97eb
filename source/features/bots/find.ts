// From what the user names to who plays: a Thinker, a file, a folder of files, or a command.
import { basename, join } from 'node:path';
import { ignoringErrors, InputError, ResourceError } from '#domain/errors.js';
import { thinkerFor, type Player } from '#domain/gestures/players.js';
import type { Side } from '#domain/gestures/score.js';
import type { PlayerInfo, Setup } from '#domain/gestures/setup.js';
import { THINKER_IDS, type ThinkerId } from '#domain/gestures/thinkers/registry.js';
import { didYouMean, listed, printable, quoted } from '#domain/words.js';
import { withFileErrors } from '#platform/file-errors.js';
import { namesIn } from '#platform/files.js';
import { kindOf } from '#platform/paths.js';
import { commandBot, fileBot, isExecutable, sourceOf, type Bot, type BotOptions } from './bot.js';
import { importsOf, isPlainlyBot } from './model/recognize.js';

export type PlayerSource = ThinkerId | Bot;

export const isBot = (source: PlayerSource): source is Bot => typeof source !== 'string';

export const playerName = (source: PlayerSource): string => (isBot(source) ? source.name : source);

export const playerInfoOf = (source: PlayerSource): PlayerInfo =>
  isBot(source) ? { kind: 'program', name: source.name } : { kind: 'thinker', id: source };

/** Its Player for one match. */
export function playerFor(
  source: PlayerSource,
  setup: Pick<Setup, 'game' | 'length' | 'seed'>,
  side: Side,
): Player {
  return isBot(source) ? source.start(setup, side) : thinkerFor(source, setup, side);
}

/** The bots' notes, without duplicates. */
export const notesOn = (sources: readonly PlayerSource[]): string[] => [
  ...new Set(sources.filter(isBot).flatMap(({ note }) => note ?? [])),
];

const thinkerNamed = (typed: string) => THINKER_IDS.find((id) => id === typed.toLowerCase());

/** A Thinker's id comes before a file of that name, which "./" reaches. */
export async function findPlayer(typed: string, options: BotOptions): Promise<PlayerSource> {
  const thinker = thinkerNamed(typed);
  if (thinker) return thinker;
  if (/^run:\s*\S/.test(typed)) return commandBot(typed.slice('run:'.length), options);
  const kind = kindOf(typed);
  if (kind === 'file') return fileBot(typed, options);
  if (kind === 'folder') throw new InputError(`${quoted(typed)} is a folder. Name one bot in it.`);

  throw new InputError(
    `There is no Thinker or file ${quoted(typed)}${didYouMean(typed, THINKER_IDS)} ` +
      `A player is ${listed([...THINKER_IDS, 'the path of a bot', 'run:COMMAND'], 'or')}.`,
  );
}

interface Found {
  readonly path: string;
  readonly source: PlayerSource;
}

type Warn = (sentence: string) => void;

/** The same for lists of players, which may name folders. Files of the same name are named by path. */
export async function findPlayers(
  lists: readonly (readonly string[])[],
  options: BotOptions,
  warn: Warn,
): Promise<PlayerSource[][]> {
  const found = lists.map((): Found[] => []);
  for (const [at, list] of lists.entries()) {
    for (const path of list) {
      if (!thinkerNamed(path) && kindOf(path) === 'folder')
        found[at].push(...(await findInFolder(path, options, warn)));
      else found[at].push({ path, source: await findPlayer(path, options) });
    }
  }
  const named = ({ path, source }: Found): PlayerSource => {
    const hasSameName = (other: Found) =>
      other.path !== path && playerName(other.source) === playerName(source);
    return isBot(source) && found.flat().some(hasSameName) ? { ...source, name: path } : source;
  };
  return found.map((list) => list.map(named));
}

/** A bot that cannot play is left out, and `warn` is told why. */
async function findInFolder(folder: string, options: BotOptions, warn: Warn): Promise<Found[]> {
  const paths = botsIn(folder, warn);
  if (paths.length === 0) throw new InputError(`There is no bot in ${quoted(folder)}.`);
  const found: Found[] = [];
  for (const path of paths) {
    try {
      found.push({ path, source: await fileBot(path, options) });
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof ResourceError) throw error;
      warn(`Left out: ${error.message}`);
    }
  }
  return found;
}

const SCRIPT = /\.(py|m?js)$/i;
const RUNNABLE = /\.(py|m?js|java|jar)$/i;
/** Some disks mark every file as executable. */
const DOCUMENT = /\.(md|txt|json|csv|ipynb|class|pyc|log)$|^(readme|license|makefile)$/i;

/** The paths of the bots in a folder. A module that one of them imports is not a bot. */
export function botsIn(folder: string, warn?: Warn): string[] {
  const isBotFile = (name: string) =>
    !/^(\.|__)/.test(name) &&
    kindOf(join(folder, name)) === 'file' &&
    (RUNNABLE.test(name) || (!DOCUMENT.test(name) && isExecutable(join(folder, name))));
  const paths = withFileErrors(`Cannot read ${folder}`, () => namesIn(folder))
    .filter(isBotFile)
    .map((name) => join(folder, name));
  const sources = new Map(
    paths.filter((path) => SCRIPT.test(path)).map((path) => [basename(path), textOf(path)]),
  );
  const importers = new Map(
    [...sources].flatMap(([name, source]) =>
      importsOf(source)
        .filter((module) => module !== name)
        .map((module) => [module, name] as const),
    ),
  );
  return paths.filter((path) => {
    const name = basename(path);
    const importer = importers.get(name);
    if (importer === undefined || isPlainlyBot(sources.get(name) ?? '')) return true;
    warn?.(
      `Left out: ${printable(name)} seems to be a part of ${printable(importer)}, which imports it.`,
    );
    return false;
  });
}

/** A file that cannot be read is refused when it is picked, and hides no other. */
const textOf = (path: string) => ignoringErrors(() => sourceOf(path)) ?? '';
