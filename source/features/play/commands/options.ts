import { Option } from 'commander';
import { InputError } from '#domain/errors.js';
import { Length } from '#domain/gestures/length.js';
import { MAIN_THINKER_IDS } from '#domain/gestures/thinkers/registry.js';
import { DEFAULT_ROUNDS, LIMITS } from '#domain/limits.js';
import { grouped, quoted } from '#domain/words.js';
import { FORMAT_IDS, type Format } from '#report/formats.js';
import { choiceOption, timeoutOption, wholeNumber } from '#platform/arguments.js';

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

export const formatOption = () => choiceOption('--format <format>', 'the summary as', FORMAT_IDS);

export const plainOption = () => new Option('--plain', 'play line by line, even on a terminal');

export const roundsOption = (description: string) =>
  new Option('--rounds <n>', description).argParser(wholeNumber('--rounds', 1, LIMITS.rounds));

export const playerOption = (flag: string, what: string, usual: string) =>
  new Option(
    `${flag} <player>`,
    `${what}: ${MAIN_THINKER_IDS.join(', ')}, an animal of the ladder, a bot's path or run:COMMAND`,
  ).default(usual, usual);

export const matchOptions = () => [
  roundsOption(`rounds to play; a tie is thrown again (default: ${DEFAULT_ROUNDS})`),
  new Option('--first-to <n>', 'play until a side has n points').argParser(
    wholeNumber('--first-to', 1, LIMITS.rounds),
  ),
  new Option('--best-of <n>', 'play until a side has won most of n rounds; n is odd').argParser(
    bestOf,
  ),
  playerOption('--thinker', 'how the Computer plays', 'equilibrium'),
  timeoutOption(),
  new Option('--seed <n>', 'repeat a match exactly').argParser(
    wholeNumber('--seed', 0, LIMITS.seed),
  ),
  formatOption(),
];

function bestOf(text: string): number {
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
