// How throws are written between us and a bot: in our protocol, or for the Python host.
import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { understand } from '#domain/gestures/talker.js';
import { folded, listed } from '#domain/words.js';
import type { Convention } from './conventions.js';

export interface Dialect {
  /** The gesture that a line of the bot's means. */
  readonly read: (line: string) => number | undefined;
  /** The line that tells it of a throw. */
  readonly tell: (mine: number, theirs: number) => string;
  /** What it may throw, for an error message. */
  readonly allows: string;
}

/** The gestures of the contests, in the order of Kaggle's indices. */
const CLASSIC = ['rock', 'paper', 'scissors', 'spock', 'lizard'];
const MOST_LISTED = 7;

export function ourDialect(game: GestureGame): Dialect {
  const { gestures } = game;
  const known = new Map(gestures.map((name, gesture) => [name, gesture]));
  return {
    read: (line) => known.get(line) ?? understand(game, line),
    tell: (_, theirs) => gestures[theirs],
    allows: `a throw is ${gestures.length > MOST_LISTED ? "a gesture's name" : listed(gestures, 'or')}`,
  };
}

/** Undefined if bots of this convention cannot play the game. */
export function hostDialect(convention: Convention, game: GestureGame): Dialect | undefined {
  const order = classicOrder(game);
  if (convention === 'kaggle') {
    const indices = game.gestures.map((_, gesture) => String(order?.indexOf(gesture) ?? gesture));
    return wordDialect(game, indices, `an agent returns an int from 0 to ${indices.length - 1}`);
  }
  if (order?.length !== 3) return undefined;
  const letters = game.gestures.map((_, gesture) => 'RPS'[order.indexOf(gesture)]);
  return wordDialect(game, letters, 'a throw is R, P or S');
}

function wordDialect(game: GestureGame, words: readonly string[], allows: string): Dialect {
  const payoffs = payoffsOf(game);
  const known = new Map(words.map((word, gesture) => [word, gesture]));
  return {
    read: (line) => known.get(line),
    tell: (mine, theirs) => `${words[theirs]} ${payoffs[mine][theirs]}`,
    allows,
  };
}

/** Where the game has each classic gesture, if it has just those and each beats the one before. */
function classicOrder({ gestures, matrix }: GestureGame): number[] | undefined {
  const names = gestures.map(folded);
  const order = CLASSIC.slice(0, names.length).map((name) => names.indexOf(name));
  if (order.length < names.length || order.includes(-1)) return undefined;
  return order.every((gesture, at) => matrix[gesture][order.at(at - 1) ?? 0] > 0)
    ? order
    : undefined;
}
