import { Option, type Command } from 'commander';
import { InputError } from '#domain/errors.js';
import { grouped, likelyMeant, listed, quoted } from '#domain/words.js';

// What commands share in reading arguments. Each refusal says what is wrong and what is accepted.

export function wholeNumber(what: string, least: number, most: number) {
  return (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InputError(
      `${what} must be a whole number from ${least} to ${grouped(most)}, not ${quoted(text)}.`,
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
