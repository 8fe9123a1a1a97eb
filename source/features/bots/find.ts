// From what the user names to who plays: a Thinker, a file, a folder, or a command.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { ignoringErrors, InputError, ResourceError } from '#domain/errors.js';
import { thinkerFor, type Player } from '#domain/gestures/players.js';
import type { Side } from '#domain/gestures/score.js';
import type { PlayerInfo, Setup } from '#domain/gestures/setup.js';
import { THINKER_IDS, type ThinkerId } from '#domain/gestures/thinkers/registry.js';
import { didYouMean, listed, printable, quoted } from '#domain/words.js';
import { expanded, kindOf } from '#platform/paths.js';
import { expandPatterns } from '#platform/patterns.js';
import { botOf, botsIn, foldersIn, type Warn } from './bot-files.js';
import { commandBot, fileBot, type Bot, type BotOptions } from './bot.js';
import { parseBotFile, withEntry, type BotFile } from './model/conventions.js';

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

/** A Thinker's id comes before a file of that name, which "./" reaches. */
function withoutFile(typed: string, options: BotOptions): PlayerSource | undefined {
  if (/^run:\s*\S/.test(typed)) return commandBot(typed.slice('run:'.length), options);
  return THINKER_IDS.find((id) => id === typed.toLowerCase());
}

/** After "kaggle:" the shell does not expand "~". */
function botFileIn(typed: string): BotFile {
  const file = parseBotFile(typed, existsSync);
  return { ...file, path: expanded(file.path) };
}

export async function findPlayer(typed: string, options: BotOptions): Promise<PlayerSource> {
  return withoutFile(typed, options) ?? openBot(botFileIn(typed), options);
}

function openBot(file: BotFile, options: BotOptions): Promise<Bot> {
  const { path } = file;
  const kind = kindOf(path);
  if (kind === 'file') return fileBot(file, options);
  if (kind === 'folder') throw new InputError(`${quoted(path)} is a folder. Name one bot in it.`);

  throw new InputError(
    `There is no Thinker or file ${quoted(path)}${didYouMean(path, THINKER_IDS)} ` +
      `A player is ${listed([...THINKER_IDS, 'the path of a bot', 'run:COMMAND'], 'or')}.`,
  );
}

interface Found {
  /** What it goes by if another has the same name. */
  readonly path: string;
  readonly source: PlayerSource;
}

/** The same for lists of players, which may have patterns and folders. */
export async function findPlayers(
  lists: readonly (readonly string[])[],
  options: BotOptions,
  warn: Warn,
): Promise<PlayerSource[][]> {
  const found = lists.map((): Found[] => []);
  for (const [at, list] of lists.entries()) {
    for (const typed of list) found[at].push(...(await findAll(typed, options, warn)));
  }
  const all = found.flat();
  const named = ({ path, source }: Found): PlayerSource => {
    const hasSameName = (other: Found) =>
      other.path !== path && playerName(other.source) === playerName(source);
    return isBot(source) && all.some(hasSameName) ? { ...source, name: path } : source;
  };
  return found.map((list) => list.map(named));
}

async function findAll(typed: string, options: BotOptions, warn: Warn): Promise<Found[]> {
  const source = withoutFile(typed, options);
  if (source) return [{ path: typed, source }];
  const found: Found[] = [];
  const given = botFileIn(typed);
  for (const path of await expandPatterns([given.path])) {
    const file = { ...given, path };
    if (kindOf(path) === 'folder') found.push(...(await findInFolder(file, options, warn)));
    else found.push({ path: withEntry(path, file.entry), source: await openBot(file, options) });
  }
  return found;
}

/** A bot that cannot play is left out, and `warn` is told why. */
async function findInFolder(folder: BotFile, options: BotOptions, warn: Warn): Promise<Found[]> {
  const members = membersOf(folder.path, warn);
  if (members.length === 0) throw new InputError(`There is no bot in ${quoted(folder.path)}.`);
  const found: Found[] = [];
  for (const { path, file } of members) {
    try {
      const name = withEntry(basename(path), folder.entry);
      const source = await fileBot({ ...folder, path: file }, options, name);
      found.push({ path: withEntry(path, folder.entry), source });
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof ResourceError) throw error;
      warn(`Left out: ${error.message}`);
    }
  }
  return found;
}

/** The bots in a folder or, if it has none, the bot in each of its folders. */
function membersOf(folder: string, warn: Warn): { path: string; file: string }[] {
  const files = botsIn(folder, warn);
  const folders = foldersIn(folder);
  if (files.length === 0) {
    return folders.flatMap((path) => {
      const file = botOf(path, warn);
      return file === undefined ? [] : { path, file };
    });
  }
  if (folders.some((path) => ignoringErrors(() => botOf(path))))
    warn(printable(`Left out: the folders in ${folder}, because it has bots of its own.`));
  return files.map((file) => ({ path: file, file }));
}
