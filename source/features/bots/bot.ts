// Works out how a bot is started, and refuses one that cannot play before any match begins.
import { accessSync, constants, readFileSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { InputError } from '#domain/errors.js';
import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import type { Length } from '#domain/gestures/length.js';
import { seedFor, type Player } from '#domain/gestures/players.js';
import type { Side } from '#domain/gestures/score.js';
import type { Setup } from '#domain/gestures/setup.js';
import { LIMITS } from '#domain/limits.js';
import { printable } from '#domain/words.js';
import { withFileErrors } from '#platform/file-errors.js';
import { ScratchFolder } from '#platform/files.js';
import { inPackage } from '#platform/package.js';
import { Program, type Command } from '#platform/programs.js';
import { BotPlayer, type TimeLimits } from './bot-player.js';
import { hostDialect, ourDialect } from './model/dialects.js';
import { conventionOf, type Convention } from './model/recognize.js';
import { findJava, findPython, PYTHON_UTF8 } from './runtimes.js';

/** Somebody's program, ready to play one game. */
export interface Bot {
  readonly name: string;
  /** What its user should know of how it is run. */
  readonly note?: string;
  /** A fresh process, for one match. */
  start(setup: Pick<Setup, 'length' | 'seed'>, side: Side): Player;
}

export interface BotOptions {
  readonly game: GestureGame;
  /** Seconds for a throw. */
  readonly timeout?: number;
}

/** A first throw includes starting up. */
const limitsOf = ({ timeout = 1 }: BotOptions): TimeLimits => ({
  each: timeout,
  first: Math.max(10, timeout),
});

const CONTESTS = { kaggle: 'Kaggle', freecodecamp: 'freeCodeCamp', rpscontest: 'rpscontest' };

/** A line for the shell, which runs in the working folder. */
export function commandBot(command: string, options: BotOptions): Bot {
  return protocolBot(`run:${command}`, command, process.cwd(), options);
}

export async function fileBot(path: string, options: BotOptions): Promise<Bot> {
  const file = resolve(path);
  const name = basename(file);
  const runAs = (...command: [string, ...string[]]) =>
    protocolBot(name, command, dirname(file), options);
  switch (extname(name).toLowerCase()) {
    case '.js':
    case '.mjs':
      return runAs(process.execPath, file);
    case '.java':
      return runAs((await findJava()) ?? missing(name, 'Java'), file);
    case '.jar':
      return runAs((await findJava()) ?? missing(name, 'Java'), '-jar', file);
    case '.py': {
      const convention = conventionOf(sourceOf(file));
      if (convention) return hostedBot(file, convention, options);
      return runAs((await findPython(3)) ?? missing(name, 'Python 3'), file);
    }
    default:
      if (isExecutable(file)) return runAs(file);
      throw new InputError(
        `${printable(name)} is not executable, and is not a .py, .js, .mjs, .java or .jar file.`,
      );
  }
}

export function isExecutable(file: string): boolean {
  if (process.platform === 'win32') return /\.exe$/i.test(file);
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function sourceOf(file: string): string {
  return withFileErrors(`Cannot read ${file}`, () => readFileSync(file, 'utf8')).replace(
    /^\ufeff/,
    '',
  );
}

function missing(name: string, runtime: string): never {
  throw new InputError(
    `${printable(name)} needs ${runtime}, which is not installed or not on the PATH.`,
  );
}

/** Without PYTHONHASHSEED, Python would iterate over a set in another order every time. */
const envFor = (seed: number) => ({
  ...PYTHON_UTF8,
  THROWDOWN_SEED: String(seed),
  PYTHONHASHSEED: String(seed),
});

/** A bot that speaks our protocol. */
function protocolBot(name: string, command: Command, folder: string, options: BotOptions): Bot {
  const [{ game }, limits] = [options, limitsOf(options)];
  const rules = JSON.stringify({
    gestures: game.gestures,
    keys: game.keys,
    payoffs: payoffsOf(game),
  });
  const dialect = ourDialect(game);
  return {
    name,
    start({ seed }, side) {
      // A copy of its own, so that no bot can change the rules for another.
      const scratch = new ScratchFolder();
      const file = scratch.write('rules.json', rules);
      const env = { ...envFor(seedFor(seed, side)), THROWDOWN_RULES: file };
      const program = new Program(command, { folder, env });
      return new BotPlayer(program, {
        dialect,
        limits,
        hosted: false,
        cleanUp: () => scratch.remove(),
      });
    },
  };
}

async function hostedBot(file: string, convention: Convention, options: BotOptions): Promise<Bot> {
  const [{ game }, limits] = [options, limitsOf(options)];
  const name = basename(file);
  const dialect = hostDialect(convention, game);
  if (!dialect) {
    throw new InputError(
      `${printable(name)} was written for ${CONTESTS[convention]}, so it plays only Rock, Paper, Scissors and not ${game.name}.`,
    );
  }
  const wantsPython2 = convention === 'rpscontest' && !/^#!.*python3/.test(sourceOf(file));
  const python2 = wantsPython2 ? await findPython(2) : undefined;
  const python = python2 ?? (await findPython(3)) ?? missing(name, 'Python');
  const host = inPackage('source/features/bots/host.py');
  return {
    name,
    note:
      wantsPython2 && !python2
        ? 'Python 2 is not installed, so rpscontest bots are tried with Python 3, where some fail or play otherwise.'
        : undefined,
    start({ length, seed }, side) {
      const sizes = [game.gestures.length, throwsIn(length)].map(String);
      const program = new Program([python, host, convention, file, ...sizes], {
        folder: dirname(file),
        env: envFor(seedFor(seed, side)),
      });
      return new BotPlayer(program, { dialect, limits, hosted: true });
    },
  };
}

/** Agents size their arrays by this, so where ties leave it open it is a generous guess. */
function throwsIn({ kind, count }: Length): number {
  return kind === 'throws' ? count : Math.min(LIMITS.throws, Math.max(1000, 10 * count));
}
