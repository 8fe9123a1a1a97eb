import { Option, type Command } from 'commander';
import { InputError } from '#domain/errors.js';
import { grouped, likelyMeant, listed, quoted } from '#domain/words.js';

// What commands share in reading arguments. Each error says what is wrong and what is accepted.

export function wholeNumber(what: string, min: number, max: number) {
  return (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InputError(
      `${what} must be a whole number from ${min} to ${grouped(max)}, not ${quoted(text)}.`,
    );
  };
}

export function oneOf<Choice extends string>(what: string, choices: readonly Choice[]) {
  return (text: string): Choice => {
    const choice = choices.find((candidate) => candidate === text.toLowerCase());
    if (choice !== undefined) return choice;
    throw new InputError(`${what} must be ${listed(choices, 'or')}, not ${quoted(text)}.`);
  };
}

export const textOrJsonOption = () =>
  new Option('--format <format>', 'text or json')
    .argParser(oneOf('--format', ['text', 'json']))
    .default('text');

export function unknownCommand({ commands }: Command, typed: string): InputError {
  const names = commands.map((command) => command.name());
  const meant = likelyMeant(typed, names);
  return new InputError(
    `There is no command ${quoted(typed)}${meant ? `; did you mean ${meant}?` : '.'} ` +
      `The commands are ${listed(names)}.`,
  );
}

const LONGEST_TIMEOUT = 86_400;

export function parseTimeout(text: string): number {
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new InputError(`--timeout must be seconds, above 0 and up to a day, not ${quoted(text)}.`);
}

export function choiceOption(flag: string, what: string, choices: readonly string[]): Option {
  const [name] = flag.split(' ');
  return new Option(flag, `${what}: ${listed(choices, 'or')}`)
    .argParser(oneOf(name, choices))
    .default(choices[0], choices[0]);
}

export const timeoutOption = () =>
  new Option(
    '--timeout <seconds>',
    "for a bot's throw (default: 1; its first has at least 10)",
  ).argParser(parseTimeout);

/** A command's examples for its help, each without "throwdown". */
export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  throwdown ${line}`).join('\n')}`;

/** A subcommand that another feature has declared, to add one's own beneath it. */
export function subcommand(parent: Command, name: string): Command {
  const found = parent.commands.find((command) => command.name() === name);
  if (!found) throw new Error(`The command ${name} must be declared first.`);
  return found;
}
