import { InputError } from '../domain/errors.js';
import type { Game } from '../domain/keeper/game.js';
import { LIMITS } from '../domain/limits.js';
import { type Catalogue, openCatalogue } from '../domain/pong/catalogue.js';
import { DEFAULT_RULES, type PongGame } from '../domain/pong/game.js';
import { writeListing } from '../domain/pong/listing.js';
import { writeGame } from '../domain/pong/notation.js';
import { counted } from '../domain/words.js';
import { wrongKind } from '../platform/games.js';
import { findAnyGame, fullKeeper } from '../platform/user-games.js';
import { checkWholeNumber, refusal } from './arguments.js';

export interface PongOptions {
  /** House rules: a Pong game, its id, or the path of a rule file. Party Pong unless given. */
  readonly rules?: Game | string;
  /** Only the games that this team wins. */
  readonly winner?: 1 | 2;
  /** Only the games that begin with these turns, such as `'1:A 2:X'`. */
  readonly opening?: string;
}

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

function catalogueFor(cups: number, options: unknown = {}): Catalogue {
  checkWholeNumber('cups', cups, LIMITS.cups);
  if (typeof options !== 'object' || !options) throw refusal('options', 'an object', options);
  const { rules = DEFAULT_RULES, winner, opening, ...rest } = options as Record<string, unknown>;
  const stray = Object.keys(rest).at(0);
  if (stray !== undefined) throw refusal('An option', 'rules, winner or opening', stray);
  if (winner !== undefined && winner !== 1 && winner !== 2) {
    throw refusal('winner', '1 or 2', winner);
  }
  if (opening !== undefined && typeof opening !== 'string') {
    throw refusal('opening', 'text such as "1:A 2:X"', opening);
  }
  try {
    return openCatalogue(pongRules(rules), cups, { winner, opening });
  } catch (error) {
    throw error instanceof InputError ? new RangeError(error.message, { cause: error }) : error;
  }
}

function pongRules(rules: unknown): PongGame {
  const game = typeof rules === 'string' ? findAnyGame(rules) : (rules as Game | null);
  if (game?.kind === 'pong') return game;
  if (game && typeof rules === 'string') throw wrongKind(rules, game, fullKeeper());
  throw refusal('rules', 'a Pong game, its id or the path of a rule file', game?.id ?? rules);
}
