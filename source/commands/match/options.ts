import { Option } from 'commander';
import { THINKER_IDS, type ThinkerId } from '../../domain/gestures/thinkers/registry.js';
import { DEFAULT_ROUNDS, LIMITS } from '../../domain/limits.js';
import { listed } from '../../domain/words.js';
import { FORMAT_IDS, type Format } from '../../format/summary/formats.js';
import { oneOf, wholeNumber } from '../arguments.js';

export interface MatchOptions {
  readonly rounds: number;
  readonly thinker: ThinkerId;
  readonly seed?: number;
  readonly format: Format;
}

export interface ShowOptions {
  readonly format: Format;
  readonly plain?: boolean;
}

export function choiceOption(flag: string, what: string, choices: readonly string[]): Option {
  const [name] = flag.split(' ');
  return new Option(flag, `${what}: ${listed(choices, 'or')}`)
    .argParser(oneOf(name, choices))
    .default(choices[0], choices[0]);
}

export const formatOption = () => choiceOption('--format <format>', 'the summary as', FORMAT_IDS);

export const plainOption = () => new Option('--plain', 'play line by line, even on a terminal');

export const matchOptions = () => [
  new Option('--rounds <n>', 'rounds to play; a tie is thrown again')
    .argParser(wholeNumber('--rounds', 1, LIMITS.rounds))
    .default(DEFAULT_ROUNDS),
  choiceOption('--thinker <id>', 'how the Computer plays', THINKER_IDS),
  new Option('--seed <n>', 'repeat a match exactly').argParser(
    wholeNumber('--seed', 0, LIMITS.seed),
  ),
  formatOption(),
];
