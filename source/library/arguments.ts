// Callers may have no type checker, so the library takes nothing on trust.
import type { GestureGame } from '#domain/gestures/game.js';
import type { Game } from '#domain/keeper/game.js';
import { grouped, quoted } from '#domain/words.js';

export const shown = (value: unknown): string =>
  typeof value === 'string' ? quoted(value) : String(value);

export function refusal(what: string, accepted: string, given: unknown): RangeError {
  return new RangeError(`${what} must be ${accepted}, not ${shown(given)}.`);
}

export function checkWholeNumber(what: string, value: number, most: number, least = 0): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw refusal(what, `a whole number from ${least} to ${grouped(most)}`, value);
}

/** A bare number would otherwise be ignored, and the match would not repeat. */
export function checkOptions(options: unknown): void {
  if (Object(options) === options) return;
  throw new TypeError(`The options must be an object such as { seed: 1 }, not ${shown(options)}.`);
}

export function checkGame(game: Game | undefined, purpose: string): asserts game is GestureGame {
  if (game?.kind === 'gestures') return;
  throw new TypeError(
    game?.kind === 'pong'
      ? `${quoted(game.id)} is a Pong game; only a gesture game ${purpose}.`
      : `Only a game from GameKeeper or parseRules ${purpose}, not ${shown(game)}.`,
  );
}
