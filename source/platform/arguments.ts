import { InputError } from '#domain/errors.js';
import { grouped, listed, quoted } from '#domain/words.js';

// Parsers of arguments. Each error says what is wrong and what is accepted.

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
    const choice = choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
    if (choice !== undefined) return choice;
    throw new InputError(`${what} must be ${listed(choices, 'or')}, not ${quoted(text)}.`);
  };
}

const LONGEST_TIMEOUT = 86_400;

export function parseTimeout(text: string): number {
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new InputError(`--timeout must be seconds, above 0 and up to a day, not ${quoted(text)}.`);
}
