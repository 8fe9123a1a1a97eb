import { InputError } from '#domain/errors.js';
import type { Game } from '#domain/keeper/game.js';
import { LIMITS } from '#domain/limits.js';
import { openCatalogue, type Catalogue } from '#domain/pong/catalogue.js';
import { DEFAULT_RULES, type PongGame } from '#domain/pong/game.js';
import { writeListing } from '#domain/pong/listing.js';
import { writeGame } from '#domain/pong/notation.js';
import { accuracyFor, readAccuracy, type GivenAccuracy } from '#domain/pong/shots.js';
import { counted, listed } from '#domain/words.js';
import { fullKeeper, isPath, readRuleFile, wrongKind } from '#features/games/index.js';
import { Odds, Scorekeeper } from '#features/pong/model/index.js';
import { oddsAsJson, type PongOdds } from '#features/pong/report/index.js';
import { checkWholeNumber, refusal } from './arguments.js';
import { parseRules } from './keeper.js';

export interface PongOptions {
  /** House rules: a Pong game, its id, or the path of a rule file. The default is Party Pong. */
  readonly rules?: Game | string;
  /** Only the games that this team wins. */
  readonly winner?: 1 | 2;
  /** Only the games that begin with these turns, such as `'1:A 2:X'`. */
  readonly opening?: string;
}

/** A chance from 0 to 1 for every shot, chances by shot, or text such as `'A=60%,B=20%'`. */
export type PongAccuracy = number | string | Readonly<Record<string, number>>;

export interface OddsOptions extends Pick<PongOptions, 'rules'> {
  /** Both teams' accuracy. The default is 0.5. */
  readonly accuracy?: PongAccuracy;
  readonly team1?: PongAccuracy;
  readonly team2?: PongAccuracy;
  /** The turns played so far, such as `'1:A 2:X'`. */
  readonly opening?: string;
}

export type { PongOdds };

const ARRAY_CUPS = 7;

/** House rules can allow billions of games with few cups. Both built-in rules stay below this. */
const ARRAY_GAMES = 4_000_000n;

/**
 * Every game's line, in listing order, each with its trailing space.
 * @throws RangeError above 7 cups or 4,000,000 games, and on a bad count or option
 */
export function getGames(cups: number, options?: PongOptions): string[] {
  const catalogue = catalogueFor(cups, options);
  if (cups > ARRAY_CUPS || catalogue.size > ARRAY_GAMES) {
    throw new RangeError(
      `getGames holds every game in memory, so it stops at ${counted(ARRAY_CUPS, 'cup')} and ` +
        `${counted(ARRAY_GAMES, 'game')}. Use listGames, which gives them one at a time.`,
    );
  }
  const games: string[] = [];
  const decoder = new TextDecoder();
  writeListing(catalogue, {}, (bytes, lines) => {
    games.push(...decoder.decode(bytes).split('\n', lines));
  });
  return games;
}

/**
 * The same lines lazily, for up to 200 cups.
 * @throws RangeError at once on a bad count or option
 */
export function listGames(cups: number, options?: PongOptions): Iterable<string> {
  const catalogue = catalogueFor(cups, options);
  return {
    *[Symbol.iterator]() {
      for (const game of catalogue.from(0n)) yield writeGame(game);
    },
  };
}

/**
 * The exact number of games, without listing them.
 * @throws RangeError on a bad count or option
 */
export function countGames(cups: number, options?: PongOptions): bigint {
  return catalogueFor(cups, options).size;
}

/**
 * Each team's chance of winning, and how long the game lasts.
 * @throws RangeError on a bad count or option, and for rules that do not name their shots
 */
export function oddsOf(cups: number, options?: OddsOptions): PongOdds {
  return withOptions(cups, options, ['accuracy', 'team1', 'team2'], (rules, opening, given) => {
    const read = (name: string) =>
      given[name] === undefined ? undefined : accuracyFor(rules, checkAccuracy(name, given[name]));
    const both = read('accuracy') ?? accuracyFor(rules);
    const odds = new Odds(rules, { 1: read('team1') ?? both, 2: read('team2') ?? both });
    return oddsAsJson(odds, Scorekeeper.after(rules, cups, opening));
  });
}

function checkAccuracy(name: string, given: unknown): GivenAccuracy {
  const checkChance = (chance: unknown) => {
    if (typeof chance === 'number' && chance >= 0 && chance <= 1) return chance;
    throw refusal(name, 'from 0 to 1', chance);
  };
  if (typeof given === 'string') return readAccuracy(given);
  if (typeof given !== 'object' || !given) return checkChance(given);
  const entries: [unknown, unknown][] = given instanceof Map ? [...given] : Object.entries(given);
  return entries.map(([shot, chance]) => [String(shot), checkChance(chance)]);
}

function catalogueFor(cups: number, options: unknown): Catalogue {
  return withOptions(cups, options, ['winner'], (rules, opening, { winner }) => {
    if (winner !== undefined && winner !== 1 && winner !== 2) {
      throw refusal('winner', '1 or 2', winner);
    }
    return openCatalogue(rules, cups, { winner, opening });
  });
}

/** Checks the arguments that every function has, and turns InputErrors into RangeErrors. */
function withOptions<Result>(
  cups: number,
  options: unknown = {},
  otherNames: readonly string[],
  work: (rules: PongGame, opening: string, others: Record<string, unknown>) => Result,
): Result {
  checkWholeNumber('cups', cups, LIMITS.cups);
  if (typeof options !== 'object' || !options) throw refusal('options', 'an object', options);
  const { rules = DEFAULT_RULES, opening = '', ...others } = options as Record<string, unknown>;
  const unknownName = Object.keys(others).find((name) => !otherNames.includes(name));
  if (unknownName !== undefined) {
    throw refusal('An option', listed(['rules', ...otherNames, 'opening'], 'or'), unknownName);
  }
  if (typeof opening !== 'string') throw refusal('opening', 'text such as "1:A 2:X"', opening);
  try {
    return work(pongRules(rules), opening, others);
  } catch (error) {
    throw error instanceof InputError ? new RangeError(error.message, { cause: error }) : error;
  }
}

function findGame(idOrPath: string): Game {
  const keeper = fullKeeper(parseRules);
  if (!isPath(idOrPath, keeper)) return keeper.get(idOrPath);
  return parseRules(readRuleFile(idOrPath), { file: idOrPath });
}

function pongRules(rules: unknown): PongGame {
  const game = typeof rules === 'string' ? findGame(rules) : (rules as Game | null);
  if (game?.kind === 'pong') return game;
  if (game && typeof rules === 'string') throw wrongKind(rules, game, fullKeeper(parseRules));
  throw refusal('rules', 'a Pong game, its id or the path of a rule file', game?.id ?? rules);
}
