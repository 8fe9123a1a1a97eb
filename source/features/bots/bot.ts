// Works out how a bot is started, and refuses one that cannot play before any match begins.
import { basename, dirname, extname, resolve } from 'node:path';
import { InputError } from '#domain/errors.js';
import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import type { Length } from '#domain/gestures/length.js';
import { seedFor } from '#domain/gestures/players.js';
import type { Side } from '#domain/gestures/score.js';
import type { Setup } from '#domain/gestures/setup.js';
import { LIMITS } from '#domain/limits.js';
import { seededRandom } from '#domain/random.js';
import { didYouMean, listed, printable, quoted } from '#domain/words.js';
import { ScratchFolder } from '#platform/files.js';
import { inPackage } from '#platform/package.js';
import { kindOf } from '#platform/paths.js';
import { Program, type Command } from '#platform/programs.js';
import { isDocument, isExecutable, isPython, sourceOf } from './bot-files.js';
import { BotPlayer } from './bot-player.js';
import { fingerprintOf } from './fingerprint.js';
import { Clock } from './model/clock.js';
import { CONTESTS, withEntry, type BotFile, type Convention } from './model/conventions.js';
import { hostDialect, ourDialect } from './model/dialects.js';
import { namesIn, Outline } from './model/python.js';
import { conventionOf, conventionOfEntry, playersIn } from './model/recognize.js';
import { findJava, findPython, PYTHON_UTF8 } from './runtimes.js';

/** Somebody's program, ready to play one game. */
export interface Bot {
  readonly name: string;
  /** What its user should know of how it is run. */
  readonly note?: string;
  /** It changes when the bot's code does. */
  readonly fingerprint: () => string;
  /** A fresh process, for one match. */
  start(setup: Pick<Setup, 'length' | 'seed'>, side: Side): BotPlayer;
}

export interface BotOptions {
  readonly game: GestureGame;
  /** Seconds for a throw. */
  readonly timeout?: number;
}

/** A line for the shell, which runs in the working folder. */
export function commandBot(command: string, options: BotOptions): Bot {
  const words = command.match(/"[^"]*"|'[^']*'|[^\s"';&|]+/g) ?? [];
  // What follows ">" is written by the bot, and so no part of it.
  const files = words
    .filter((_, at) => !words[at - 1]?.endsWith('>'))
    .map((word) => word.replace(/^["']|["']$/g, ''))
    .filter((word) => kindOf(word) === 'file' && !isDocument(word));
  return {
    name: `run:${command}`,
    fingerprint: () => fingerprintOf(command, files),
    start: starter(command, process.cwd(), options),
  };
}

export async function fileBot(
  given: BotFile,
  options: BotOptions,
  name = withEntry(basename(given.path), given.entry),
): Promise<Bot> {
  const file = resolve(given.path);
  const runAs = (command: Command, takenFor?: string): Bot => ({
    name,
    fingerprint: () => fingerprintOf('', [file]),
    start: starter(command, dirname(file), options, takenFor),
  });
  if (isPython(file) || given.convention || given.entry) {
    const convention = conventionFor(given, name);
    if (convention) return hostedBot({ ...given, path: file, convention }, options, name);
    const python = (await findPython(3)) ?? missing(name, 'Python 3');
    return runAs([python, file], 'an ordinary bot, which prints its throws');
  }
  switch (extname(file).toLowerCase()) {
    case '.js':
    case '.mjs':
      return runAs([process.execPath, file]);
    case '.java':
      return runAs([(await findJava()) ?? missing(name, 'Java'), file]);
    case '.jar':
      return runAs([(await findJava()) ?? missing(name, 'Java'), '-jar', file]);
    default:
      if (isExecutable(file)) return runAs([file]);
      throw refusal(name, 'is not executable, and is not a .py, .js, .mjs, .java or .jar file.');
  }
}

/** The one that was stated, or else our guess. Undefined for a bot that speaks our protocol. */
function conventionFor({ path, convention, entry }: BotFile, name: string): Convention | undefined {
  const file = basename(path);
  if (extname(file) !== '' && !isPython(file))
    throw refusal(file, 'is not a Python file, as a contest bot is.');
  const source = sourceOf(path);
  if (entry === undefined) {
    const players = convention === 'kaggle' || convention === 'rpscontest' ? [] : playersIn(source);
    if (players.length === 0) return convention ?? conventionOf(source);
    const example = withEntry(path, players[0]);
    throw refusal(name, `has the players ${listed(players)}. Pick one, as in ${example}.`);
  }
  if (convention === 'rpscontest')
    throw refusal(file, 'has no function to pick: an rpscontest bot is a script.');
  const { statements, definitions } = new Outline(source);
  if (
    !statements.some((code) => namesIn(code).includes(entry) || /^from .* import +\*/.test(code))
  ) {
    const names = definitions.map((definition) => definition.name);
    throw refusal(file, `has no function ${quoted(entry)}${didYouMean(entry, names)}`);
  }
  return convention ?? conventionOfEntry(source, entry);
}

const refusal = (name: string, why: string) => new InputError(printable(`${name} ${why}`));

function missing(name: string, runtime: string): never {
  throw refusal(name, `needs ${runtime}, which is not installed or not on the PATH.`);
}

/** Without PYTHONHASHSEED, Python would iterate over a set in another order every time. */
const envFor = (seed: number) => ({
  ...PYTHON_UTF8,
  THROWDOWN_SEED: String(seed),
  PYTHONHASHSEED: String(seed),
});

/** Starts a bot that speaks our protocol. */
function starter(
  command: Command,
  folder: string,
  { game, timeout }: BotOptions,
  takenFor?: string,
): Bot['start'] {
  const rules = JSON.stringify({
    gestures: game.gestures,
    keys: game.keys,
    payoffs: payoffsOf(game),
  });
  const dialect = ourDialect(game);
  return ({ seed }, side) => {
    // A copy of its own, so that no bot can change the rules for another.
    const scratch = new ScratchFolder();
    const file = scratch.write('rules.json', rules);
    const env = { ...envFor(seedFor(seed, side)), THROWDOWN_RULES: file };
    const program = new Program(command, { folder, env });
    return new BotPlayer(program, { dialect, clock: Clock.strict(timeout), scratch, takenFor });
  };
}

async function hostedBot(
  { path, convention, entry = '' }: BotFile & { convention: Convention },
  { game, timeout }: BotOptions,
  name: string,
): Promise<Bot> {
  const dialect = hostDialect(convention, game);
  const contest = CONTESTS[convention];
  if (!dialect) {
    throw refusal(
      name,
      `was written for ${contest.name}, so it plays only Rock, Paper, Scissors and not ${game.name}.`,
    );
  }
  const wantsPython2 = convention === 'rpscontest' && !/^#!.*python3/.test(sourceOf(path));
  const python2 = wantsPython2 ? await findPython(2) : undefined;
  const python = python2 ?? (await findPython(3)) ?? missing(name, 'Python');
  const host = inPackage('source/features/bots/host/host.py');
  return {
    name,
    note:
      wantsPython2 && !python2
        ? 'Python 2 is not installed, so rpscontest bots are tried with Python 3, where some fail or play otherwise.'
        : undefined,
    fingerprint: () => fingerprintOf(withEntry(convention, entry), [path]),
    start({ length, seed: ofMatch }, side) {
      const seed = seedFor(ofMatch, side);
      const sizes = [game.gestures.length, throwsIn(length)].map(String);
      const scratch = new ScratchFolder();
      // -u keeps what it prints in order, and -B leaves no compiled files beside it.
      const program = new Program([python, '-uB', host, convention, path, entry, ...sizes], {
        folder: scratch.path,
        env: envFor(seed),
      });
      return new BotPlayer(program, {
        dialect,
        clock: timeout === undefined ? Clock.withOverage() : Clock.strict(timeout),
        scratch,
        takenFor: contest.bot,
        hosted: true,
        standIn: convention === 'freecodecamp' ? randomThrows(game, seed) : undefined,
      });
    },
  };
}

function randomThrows({ gestures }: GestureGame, seed: number): () => number {
  const random = seededRandom(seed);
  return () => random.below(gestures.length);
}

/** Agents size their arrays by this, so where ties leave it open it is a generous guess. */
function throwsIn({ kind, count }: Length): number {
  return kind === 'throws' ? count : Math.min(LIMITS.throws, Math.max(1000, 10 * count));
}
