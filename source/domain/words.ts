import { distance } from 'fastest-levenshtein';

/** 19105 → "19,105". By hand, because loading Intl costs more than most commands take. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 cup", "2,000 cups" */
export function counted(count: number | bigint, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${Number(count) === 1 ? one : many}`;
}

/** "rock, paper and scissors" */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`;
}

/** "a, b and 3 more" */
export function listedUpTo(most: number, items: readonly string[]): string {
  const more = items.length - most;
  return listed(more > 0 ? [...items.slice(0, most), `${more} more`] : items);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The form in which names are compared: letter case, stray spaces and composition are ignored. */
export function folded(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}

const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Invisible characters that shape what stands before them: in flags, keycaps, emoji and scripts. */
const SHAPING = [
  String.raw`\u{1f3f4}[\u{e0020}-\u{e007f}]+`,
  String.raw`[#*\d]\ufe0f\u20e3`,
  String.raw`(?![\p{sc=Latin}\p{DI}])[\p{L}\p{M}\p{ExtPict}\p{EMod}](?:\p{VS}\p{Join_C}?|\p{Join_C})`,
].join('|');
const INVISIBLE = String.raw`(?! )[\p{Cc}\p{Z}\p{DI}]`;

function spellOut(characters: string): string {
  return characters.replace(
    /[^]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Spells out only what could steer a terminal. Text that this leaves alone is fit to be a name. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, spellOut);
}

/** Somebody's text with control and invisible characters spelt out: a tab is "\u0009". */
export function printable(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(new RegExp(`${SHAPING}|(${INVISIBLE})`, 'gu'), (match, invisible?: string) =>
    invisible ? spellOut(invisible) : match,
  );
}

/** Text that a spreadsheet would run, even behind apostrophes. CSV gives it one more of those. */
export const FORMULA = /^'*[=+\-@＝＋－＠]/;

/** JSON.stringify, with invisible characters escaped. It parses to the same value. */
export function jsonText(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(/[#*\d]?[^\n -~]+/g, printable);
}

/** At most this many characters, for a message. On screen, `shortened` counts cells instead. */
export function truncated(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 3)}...` : text;
}

/** Somebody's text, made safe and short enough to stand in a one-line message. */
export function quoted(text: string, length = 60): string {
  return `"${printable(truncated(text, length))}"`;
}

/** The candidate that a misspelling most likely meant, if any is close. */
export function likelyMeant(word: string, candidates: readonly string[]): string | undefined {
  const typed = folded(word);
  let best: string | undefined;
  let edits = Math.min(3, Math.ceil(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const needed = distance(typed, folded(candidate));
    if (needed < edits) [best, edits] = [candidate, needed];
  }
  return best;
}

/** The end of a sentence about an unknown word: "; did you mean paper?", or else a full stop. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  const meant = likelyMeant(word, candidates);
  return meant ? `; did you mean ${meant}?` : '.';
}
