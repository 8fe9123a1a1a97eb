// Callers may have no type checker, so the library takes nothing on trust.
import { grouped, quoted } from '../domain/words.js';

export const shown = (value: unknown): string =>
  typeof value === 'string' ? quoted(value) : String(value);

export function refusal(what: string, accepted: string, given: unknown): RangeError {
  return new RangeError(`${what} must be ${accepted}, not ${shown(given)}.`);
}

export function checkWholeNumber(what: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 0 && value <= most) return;
  throw refusal(what, `a whole number from 0 to ${grouped(most)}`, value);
}
