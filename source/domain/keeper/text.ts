import { cached } from '../cached.js';
import { folded } from '../words.js';

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const FULL_WIDTH = /[\uff01-\uff5e]+/g;

/** A whole file with Unix line endings and ordinary spaces. */
export function normalized(text: string): string {
  return text
    .replace(/\r{0,2}\n|\r/g, '\n')
    .replace(ODD_SPACES, ' ')
    .replace(/[\u200b\ufeff]/g, '');
}

/** Text as its author sees it: without stray spaces or the invisible marks that pasting leaves. */
export function tidy(text: string): string {
  return text.replace(INVISIBLE, '').trim().replace(ODD_SPACES, ' ').replace(/ {2,}/g, ' ');
}

/** Two names are one gesture when this is the same. */
export const nameKey = cached((name) =>
  folded(tidy(name).replace(FULL_WIDTH, (run) => run.normalize('NFKC'))),
);

/** The same for both orders of two names. */
export const pairKeyOf = (a: string, b: string): string => [a, b].map(nameKey).sort().join('\n');

/** Control characters could inject escape sequences, and a lone surrogate cannot be saved. */
export const PLAIN_TEXT = /^[^\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]*$/u;

export function lengthOf(text: string): number {
  return Array.from(text).length;
}
