import type { Outcome } from '../gestures/game.js';
import { nameKey } from '../keeper/text.js';

// The words that people's files use. A word whose direction is in doubt, such as "counters" or
// "winners", is left out on purpose: a file that uses it is refused rather than read backwards.

export const words = (list: string): string[] => list.trim().split(/\s+/);

/** "defeated_by", "defeatedBy" and "Defeated by" are one word. */
export function squashed(word: string): string {
  return nameKey(word).replace(/[ _-]/g, '');
}

/** Fields, and phrases in a sentence, that say how a gesture fares against those that follow. */
export const RELATION_FIELDS = {
  beats: words(`beats beat defeats defeat wins win wins_against win_against wins_over win_over
    wins_vs can_beat strong_against strong_vs stronger_than strengths strength losers victories
    win_conditions winning_conditions winning_outcomes`),
  losesTo: words(`loses_to lose_to lost_to loses lose losses loss loses_against lose_against
    loses_vs beaten_by beat_by defeated_by weak_against weak_to weak_vs weaker_than weaknesses
    weakness lose_conditions`),
  ties: words(`ties tie ties_with tie_with tied_with ties_against draws draw draws_with draw_with
    draws_against equals`),
};

export type Relation = keyof typeof RELATION_FIELDS;
export const OUTCOME_OF: Record<Relation, Outcome> = { beats: 1, losesTo: -1, ties: 0 };

export function isRelation(role: string | undefined): role is Relation {
  return role !== undefined && Object.hasOwn(OUTCOME_OF, role);
}

export const NAME_FIELDS = words(
  'name gesture move choice option weapon item element shape object',
);
export const VERB_FIELDS = words('verb action how reason method');

/** Fields that say nothing about the rules. Any other field that we do not know is a problem. */
export const NOTE_FIELDS =
  words(`$schema $comment // # comment comments note notes remark remarks author authors
  credit credits source url license licence created updated date description emoji icon symbol
  image img color colour label displayname tooltip message picture imageurl sound audio classname
  css position shortcut`);

function byOutcome(wins: string[], losses: string[], ties: string[]): Map<string, Outcome> {
  const meaning = (list: string[], outcome: Outcome) =>
    list.map((word) => [word, outcome] as const);
  return new Map([...meaning(wins, 1), ...meaning(losses, -1), ...meaning(ties, 0)]);
}

const RESULTS = byOutcome(
  words('win wins won w winner victory beats + > -> => →'),
  words('lose loses loss lost l loser loose defeat <'),
  words('tie ties tied t draw draws drawn d even ='),
);

const { beats, losesTo, ties } = RELATION_FIELDS;
const joined = (list: string[]) => list.map((word) => word.replaceAll('_', ''));
const RELATIONS = byOutcome(joined(beats), joined(losesTo), joined(ties));

/** A number as keyboards, word processors and spreadsheets write it: +1, −1, 1.0, -1,00, (1). */
export function numberIn(text: string): number | undefined {
  const plain = nameKey(text)
    .replace(/^'|\s/g, '')
    .replace(/^[\u2010-\u2015\u2212]/, '-')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(',', '.');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) + 0 : undefined;
}

/** What a table's cell says: a word such as "win", or +1, 0 or -1. */
export function resultIn(text: string): Outcome | undefined {
  const number = numberIn(text);
  if (number === undefined) return RESULTS.get(nameKey(text));
  return number === 1 || number === 0 || number === -1 ? number : undefined;
}

const NEGATION = /\b(not|never|cannot)\b|n['’]t\b/;
const RETREAT =
  /\b(fears?|flees?|afraid|avoids?|los(es?|t)|yields?|obeys?|submits?|surrenders?|succumbs?|weak(er)?|(runs?|hides?) (away|from)|(falls?|bows?|dies?|looses?|gives? (in|way)) to)\b/;
const NEUTRAL =
  /^(ignore|befriend|like|love|help|serve|feed|respect|meet|join|greet|mirror|match|resemble|equal)(e?s)?$|^(counter|enemy|rival|nemesis|predator|prey|threat|friend|ally|neutral|same|stalemate)$|^(is|are) (friends|equal|even|level|the same)\b/;
const NO_VERB = /^(and|or|is|vs?\.?|versus|against|with)$|\b(than|by|(tie|draw)s?( with)?\W*)$/;
const SIDE = /^(you|i|me|user|player|computer|opponent|first|second|p[12]|[ab])(\b|\d)/;

/** What the words between two names say: "beats", "ties with", "is crushed by". */
export function relationIn(phrase: string): Outcome | undefined {
  const plain = nameKey(phrase).replace(/^(is|are|gets?) /, '');
  const isPassive = /(ed|[ewr]n|[^s]t|ck) by$/.test(plain) && !NEGATION.test(plain);
  return RELATIONS.get(squashed(plain)) ?? (isPassive ? -1 : undefined);
}

/** Whether a verb that we do not know may mean anything other than that its subject wins. */
export function isDoubtful(verb: string): boolean {
  const hasLetter = /[a-z]/.test(verb) || /\p{L}/u.test(verb);
  return !hasLetter || [NEGATION, RETREAT, NO_VERB, SIDE].some((pattern) => pattern.test(verb));
}

/** Whether a word between two names takes no side, as "befriends" and "rival" take none. */
export function isNeutral(verb: string): boolean {
  return NEUTRAL.test(verb);
}

/** Whether a phrase starts as "crushes" does, and not as the words of a title do. */
export function looksLikeVerb(phrase: string): boolean {
  const [word] = nameKey(phrase).split(' ');
  return (
    /[^su']s$/.test(word) &&
    !/^([aiv]s|[hw]as|this|its|always|sometimes|means|rules|results)$/.test(word)
  );
}
