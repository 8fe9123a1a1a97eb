// The throws of a match as text: a string for each side, with each gesture's index in base 36.
import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { SIDES, type Throw } from '#domain/gestures/score.js';

export type Throws = readonly [string, string];

/** What throws add up to. */
export interface Tally {
  /** Side 0's points, less side 1's. */
  readonly net: number;
  /** The variance that the net would have if a coin decided every round. */
  readonly coinVariance: number;
  /** By side, how often each gesture was thrown. */
  readonly thrown: readonly [number[], number[]];
}

const BASE = 36;
/** By character code. What is no digit is too large to be any gesture. */
const DIGITS = Uint16Array.from({ length: 128 }, (_, code) => {
  const digit = parseInt(String.fromCharCode(code), BASE);
  return Number.isNaN(digit) ? BASE ** 2 : digit;
});

const widthIn = ({ gestures }: GestureGame) => (gestures.length > BASE ? 2 : 1);

export function writeThrows(game: GestureGame, log: readonly Throw[]): Throws {
  const signs = game.gestures.map((_, at) => at.toString(BASE).padStart(widthIn(game), '0'));
  const [first, second] = SIDES.map((side) => log.map((thrown) => signs[thrown[side]]).join(''));
  return [first, second];
}

function gestureAt(text: string, at: number, width: number): number {
  const digit = DIGITS[text.charCodeAt(at)];
  return width === 1 ? digit : BASE * digit + DIGITS[text.charCodeAt(at + 1)];
}

/** They must have passed `tallyOf`. */
export function readThrows(game: GestureGame, [first, second]: Throws): Throw[] {
  const width = widthIn(game);
  return Array.from({ length: first.length / width }, (_, at) => [
    gestureAt(first, at * width, width),
    gestureAt(second, at * width, width),
  ]);
}

const flatPayoffs = new WeakMap<GestureGame, Int32Array>();

/** A copy, row after row, because a game's own arrays are frozen and so slow to read. */
function flatPayoffsOf(game: GestureGame): Int32Array {
  const payoffs = flatPayoffs.get(game) ?? Int32Array.from(payoffsOf(game).flat());
  flatPayoffs.set(game, payoffs);
  return payoffs;
}

/** Throws a RangeError unless they are throws of this game. It makes no log, to be quick. */
export function tallyOf(game: GestureGame, [first, second]: Throws): Tally {
  if (first.length !== second.length) throw new RangeError('The sides differ in their throws.');
  const payoffs = flatPayoffsOf(game);
  const width = widthIn(game);
  const { length } = game.gestures;
  const ofFirst = new Uint32Array(length);
  const ofSecond = new Uint32Array(length);
  let net = 0;
  let coinVariance = 0;
  for (let at = 0; at < first.length; at += width) {
    const a = gestureAt(first, at, width);
    const b = gestureAt(second, at, width);
    if (!(a < length && b < length)) throw new RangeError('A throw is not a gesture.');
    const payoff = payoffs[a * length + b];
    ofFirst[a]++;
    ofSecond[b]++;
    net += payoff;
    coinVariance += payoff * payoff;
  }
  return { net, coinVariance, thrown: [[...ofFirst], [...ofSecond]] };
}
