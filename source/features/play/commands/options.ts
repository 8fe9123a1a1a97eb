import { InputError } from '#domain/errors.js';
import { Length } from '#domain/gestures/length.js';
import { DEFAULT_ROUNDS, LIMITS } from '#domain/limits.js';
import { grouped, quoted } from '#domain/words.js';
import type { Format } from '#report/formats.js';

export interface MatchOptions {
  readonly rounds?: number;
  readonly firstTo?: number;
  readonly bestOf?: number;
  /** A Thinker's id, the path of a bot, or run:COMMAND. */
  readonly thinker: string;
  readonly timeout?: number;
  readonly seed?: number;
  readonly format: Format;
}

export interface ShowOptions {
  readonly format: Format;
  readonly plain?: boolean;
}

export interface PlayOptions extends MatchOptions, ShowOptions {
  readonly twoPlayers?: boolean;
  readonly names?: string;
}

export function parseBestOf(text: string): number {
  if (/^\d*[13579]$/.test(text) && Number(text) < LIMITS.rounds) return Number(text);
  const most = grouped(LIMITS.rounds - 1);
  throw new InputError(`--best-of must be an odd number from 1 to ${most}, not ${quoted(text)}.`);
}

export function lengthFrom({ rounds, firstTo, bestOf }: MatchOptions): Length {
  if ([rounds, firstTo, bestOf].filter(Boolean).length > 1) {
    throw new InputError('A match has one length: give --rounds, --first-to or --best-of alone.');
  }
  if (bestOf) return new Length({ bestOf });
  return new Length(firstTo ? { firstTo } : { rounds: rounds ?? DEFAULT_ROUNDS });
}
