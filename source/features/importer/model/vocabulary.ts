// The words and number formats that the importer recognizes.
import { cached } from '#domain/cached.js';
import type { Outcome } from '#domain/gestures/game.js';
import { NOTES } from '#domain/keeper/fields.js';
import { nameKey } from '#domain/keeper/text.js';

/** "defeated_by", "defeatedBy" and "Defeated by" are one word. */
export const squashed = cached((word) => nameKey(word).replace(/[ _-]/g, ''));

/** A test for any of these words, however it is spelt. */
export function anyOf(words: string): (word: string) => boolean {
  const set = new Set(words.split(/\s+/).map(squashed));
  return (word) => set.has(squashed(word));
}

function byOutcome(wins: string, losses: string, ties: string): Map<string, Outcome> {
  const meaning = (words: string, outcome: Outcome) =>
    words.split(/\s+/).map((word) => [word.replaceAll('_', ''), outcome] as const);
  return new Map([...meaning(wins, 1), ...meaning(losses, -1), ...meaning(ties, 0)]);
}

const RELATIONS = byOutcome(
  `beats beat defeats defeat wins win wins_against win_against wins_over win_over wins_vs can_beat
    strong_against strong_vs stronger_than strengths strength losers victories victory
    win_conditions winning_conditions winning_outcomes`,
  `loses_to lose_to lost_to loses lose losses loss loses_against lose_against loses_vs beaten_by
    beat_by defeated_by weak_against weak_to weak_vs weaker_than weaknesses weakness lose_conditions`,
  `ties tie ties_with tie_with tied_with ties_against draws draw draws_with draw_with draws_against
    equals`,
);

const RESULTS = byOutcome(
  'win wins won w winner victory beats + > -> => →',
  'lose loses loss lost l loser loose defeat <',
  'tie ties tied t draw draws drawn d even =',
);

export const MARKS = byOutcome('✅ ✔ ✓', '❌ ✗ ✘', '➖ 🤝');

export const isNameField = anyOf(
  'name gesture move choice option weapon item element shape object',
);
export const isVerbField = anyOf('verb action how reason method');

/** Keys that are usually notes, for when the structure does not show whether a key is a gesture. */
export const isUsualNote = anyOf(
  `${NOTES.join(' ')} // # comments notes remark remarks authors credit credits licence created
  updated date description icon symbol image img colour displayname tooltip message picture imageurl
  audio classname css position shortcut`,
);

export const isTotal = (name: string) =>
  /^(tot|totals?|grand total|sum|average|avg|mean|overall):?$/.test(nameKey(name));
export const CROSSED_OUT = /^([-\u2010-\u2015\u2212x×/\\.*·]+|n\/?a)$/i;

/** The outcome that a field's name states. A spreadsheet has "Beats 1" and "Beats 2". */
export function fieldRelation(name: string): Outcome | undefined {
  return RELATIONS.get(squashed(name).replace(/\d{1,3}$/, ''));
}

/** What a name such as "WEAK_MAP" or "winningMoves" suggests, without stating it. */
export function impliedOutcome(name: string): Outcome | undefined {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ').toLowerCase();
  if (/\b(tie[sd]?|draws?)\b/.test(words)) return /\b(win|los)/.test(words) ? undefined : 0;
  if (/\b(loo?s(es?|t|s|ses|ing)|weak\w*|vulnerab\w*|beaten|defeated|by)\b/.test(words)) return -1;
  // In what_beats[rock] the key is the object of the verb.
  if (/^(what|who) (beats|defeats)( me)?$/.test(words)) return -1;
  return /\b(wins?|winning|beat\w*|defeats?|strong\w*)\b/.test(words) ? 1 : undefined;
}

/** What the words between two names state: "beats", "ties with", "is crushed by". */
export const relationIn = cached((phrase): Outcome | undefined => {
  const plain = nameKey(phrase).replace(/^(is|are|gets?) /, '');
  const isPassive = /(ed|[ewr]n|[^s]t|ck) by$/.test(plain) && !NEGATION.test(plain);
  return RELATIONS.get(squashed(plain)) ?? (isPassive ? -1 : undefined);
});

/** A number as keyboards, word processors and spreadsheets write it: +1, −1, 1.0, -1,00, (1). */
export const numberIn = cached((text): number | undefined => {
  const plain = nameKey(text)
    .replace(/^'|\s|^±(?=0$)/g, '')
    .replace(/^[\u2010-\u2015\u2212]/, '-')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(',', '.');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d\d?)?$/i.test(plain) ? Number(plain) + 0 : undefined;
});

const PAIR = /^[([]?\s*([^,;/()]+?)\s*[,;/]\s*([^,;/()]+?)\s*[)\]]?$/;
const FRACTION = /^(?:\+|([-−]))?(?:(\d+) )?(\d+) ?[/⁄] ?([1-9]\d*)$/;
export const SCORE = /^(\d[\d.,]*) ?[-–:] ?(\d[\d.,]*)$/;

/** 0.5, 50%, 2×, 1/3 or 1½. A score such as 6-4 is the first side's percentage. */
export const amountIn = cached((text): number | undefined => {
  const spaced = text.replace(/(?<=\d)(?=\p{No})/u, ' ').normalize('NFKC');
  const plain = spaced.replace(/^[x×] ?| ?[%x×]$/gi, '');
  const [won = NaN, lost = NaN] = SCORE.exec(plain)?.slice(1).map(numberIn) ?? [];
  if (won + lost >= 0) return won === lost ? 50 : (100 * won) / (won + lost);
  const [, minus, whole = 0, part, of] = FRACTION.exec(plain) ?? [];
  return of ? (minus ? -1 : 1) * (Number(whole) + Number(part) / Number(of)) : numberIn(plain);
});

/** The payoffs of both sides, as in "2, -2", or else nothing. */
export function pairIn(text: string): number[] {
  const pair = PAIR.exec(text)?.slice(1).map(amountIn) ?? [];
  return pair.every((amount) => amount !== undefined) ? pair : [];
}

export const isAmount = (text: string) => amountIn(text) !== undefined || pairIn(text).length > 0;

/** What a table's cell says: a word such as "win", or +1, 0 or -1. */
export const resultIn = cached((text): Outcome | undefined => {
  const number = numberIn(text);
  if (number === undefined) return RESULTS.get(nameKey(text).replace(/^it['’]s a |(?<=\w)!$/g, ''));
  return number === 1 || number === 0 || number === -1 ? number : undefined;
});

export const isResult = (text = '') => resultIn(text) !== undefined;
export const isCell = (text: string) => isResult(text) || isAmount(text);

/** The outcome for the first of two gestures, if the text names the winner: "rock", "Rock wins". */
export function winnerNamed(text: string, first: string, second: string): Outcome | undefined {
  const names = [first, second].map(nameKey);
  const said = nameKey(text);
  const winner = names.includes(said) ? said : said.replace(/ wins?!?$/, '');
  const [isFirst, isSecond] = names.map((name) => name === winner);
  return isFirst || isSecond ? ((Number(isFirst) - Number(isSecond)) as Outcome) : undefined;
}

/** The outcome for the first side, from "You lose" or "Player 2". The user is taken to be first. */
export function sideNamed(text: string): Outcome | undefined {
  const said = nameKey(text);
  if (/^you los[et]!?$/.test(said)) return -1;
  const side = squashed(said.replace(/ wins?!?$/, ''));
  if (/^(you|user|human|player|playera|p(layer)?1)$/.test(side)) return 1;
  return /^(computer|cpu|opponent|playerb|p(layer)?2)$/.test(side) ? -1 : undefined;
}

const NEGATION = /\b(not|never|cannot)\b|n['’]t\b/i;
const NOT_A_WIN = [
  NEGATION,
  /\b(fears?|flees?|afraid|avoids?|los(es?|t)|yields?|obeys?|submits?|surrenders?|succumbs?|weak(er)?|(runs?|hides?) (away|from)|(falls?|bows?|dies?|looses?|gives? (in|way)) to)\b/,
  /^(and|or|is|vs?\.?|versus|against|with)$|\b(than|by|(tie|draw)s?( with)?\W*)$/,
  /^(you|i|me|user|player|computer|opponent|first|second|p[12]|[ab])(\b|\d)/,
];

/** Whether a phrase that we do not know cannot even be assumed to be a win. */
export function isDoubtful(phrase: string): boolean {
  const key = nameKey(phrase);
  return !/\p{L}/u.test(key) || NOT_A_WIN.some((pattern) => pattern.test(key));
}

/** Whether a phrase starts as "crushes" does, and not as the words of a title do. */
export const looksLikeVerb = cached((phrase) => {
  const [word] = nameKey(phrase).split(' ');
  return (
    /[^su']s$/.test(word) &&
    !/^([aiv]s|[hw]as|this|its|always|sometimes|means|rules|results)$/.test(word)
  );
});
