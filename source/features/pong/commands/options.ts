import { Option } from 'commander';
import { InputError } from '#domain/errors.js';
import { LIMITS } from '#domain/limits.js';
import { DEFAULT_RULES } from '#domain/pong/game.js';
import { quoted } from '#domain/words.js';
import { oneOf, wholeNumber } from '#platform/arguments.js';

export interface RulesOption {
  readonly rules: string;
}

export interface FormatOption {
  readonly format: 'text' | 'json';
}

export const parseCups = wholeNumber('The number of cups', 0, LIMITS.cups);

export const rulesOption = () =>
  new Option('--rules <game>', "house rules: a game's id or a rule file").default(DEFAULT_RULES);

export const parseWinner = (text: string) => Number(oneOf('--winner', ['1', '2'])(text));

/** A count of any size. It may have the commas with which `pong count` prints it. */
export function numberOfGames(flag: string) {
  return (text: string): bigint => {
    if (/^(\d+|\d{1,3}(,\d{3})+)$/.test(text)) return BigInt(text.replaceAll(',', ''));
    throw new InputError(
      `${flag} must be a whole number of games, 0 or more, not ${quoted(text)}.`,
    );
  };
}
