import type { Outcome } from '../../gestures/game.js';
import { quoted } from '../../words.js';
import type { Draft } from '../draft.js';
import { nameKey, tidy } from '../text.js';
import { MOST_TITLE_ROWS } from './grid.js';
import { readPhrase } from './phrases.js';
import type { Line } from './rows.js';
import { relationIn } from './vocabulary.js';

type Sentence = readonly [subject: string, phrase: string, other: string];

const MOST_WORDS = 24;

const SIGN = /^(->|=>|→|[<>=])$/;

/**
 * Reads "rock crushes scissors" and "paper beats rock and Spock", but only where it is certain
 * which words are the names. Returns false, having read nothing, if there is no such sentence.
 */
export function readSentences(lines: readonly Line[], draft: Draft, stated?: Outcome): boolean {
  const plainSentencesIn = (some: readonly Line[]) =>
    some
      .flatMap(({ text }) => clausesIn(text).map(splitPlainly))
      .filter((sentence) => sentence !== undefined);
  const hasSentences = plainSentencesIn(lines.slice(0, MOST_TITLE_ROWS)).length > 0;
  if (!hasSentences && draft.gestures.size === 0) return false;
  const certain = plainSentencesIn(lines);
  const mentions = certain.flatMap(([subject, , other]) => [subject, other].map(nameKey));
  const names = new Set([...draft.gestures.keys(), ...mentions]);
  const isName = (text: string) => names.has(nameKey(text));

  const titles = lines.slice(0, Math.min(MOST_TITLE_ROWS, lines.length - 1));
  const start = titles.findIndex(({ text }) => !isTitle(clausesIn(text), mentions, isName));
  for (const { line, text: written } of lines.slice(start < 0 ? titles.length : start)) {
    let last: Sentence | undefined;
    for (const words of clausesIn(written)) {
      const text = words.join(' ');
      const goesOn =
        last && (isName(text) || words.length === 1)
          ? ([last[0], last[1], text] as const)
          : undefined;
      last = goesOn ?? splitAtNames(words, isName) ?? splitPlainly(words);
      if (!last || isName(last[1])) {
        draft.problems.add(
          line,
          `It is not clear who beats whom in ${quoted(text)}. Write it like "bear beats ninja".`,
        );
        break;
      }
      const [subject, phrase, other] = last;
      readPhrase(
        { subject: { name: subject, line }, other: { name: other, line } },
        phrase,
        draft,
        stated,
      );
    }
  }
  return true;
}

/** The words of each clause. As in a map, the name before a colon wins. */
function clausesIn(text: string): string[][] {
  return tidy(text)
    .replace(/^([-*•]|\d+[.)])\s+/, '')
    .replace(/:(?=\s*\S)/, ' > ')
    .replace(/->|=>|[→<>=]/g, ' $& ')
    .split(/[,;]|[.!](?=\s|$)|\s(?:and|&)\s/i)
    .map((clause) => clause.split(/\s+/).filter((word) => word !== ''))
    .filter(({ length }) => length > 0);
}

/** The ways to cut words into a subject, a phrase and an opponent, longest phrase first. */
function* cutsOf(words: readonly string[]): Generator<Sentence> {
  if (words.length > MOST_WORDS) return;
  for (let length = words.length - 2; length > 0; length--) {
    for (let start = 1, end = start + length; end < words.length; start++, end++) {
      yield [
        words.slice(0, start).join(' '),
        words.slice(start, end).join(' '),
        words.slice(end).join(' '),
      ];
    }
  }
}

/** Three words, or a phrase that we know between two names of any length. */
function splitPlainly(words: readonly string[]): Sentence | undefined {
  if (words.length === 3) return [words[0], words[1], words[2]];
  for (const cut of cutsOf(words)) {
    const isKnown =
      SIGN.test(cut[1]) ||
      (relationIn(cut[1]) !== undefined && /^(is |are |gets? |(\S+ ?){1,2}$)/i.test(cut[1]));
    if (isKnown && !/\b(not|never|cannot|always|also|does)$|n['’]t$/i.test(cut[0])) return cut;
  }
  return undefined;
}

/** The cut with the longest names that other sentences have made known. */
function splitAtNames(
  words: readonly string[],
  isName: (text: string) => boolean,
): Sentence | undefined {
  return [...cutsOf(words)].findLast(([subject, , other]) => isName(subject) && isName(other));
}

/** A first line that only lists names, or that neither begins nor ends with a name in use. */
function isTitle(
  clauses: readonly string[][],
  mentions: readonly string[],
  isName: (text: string) => boolean,
): boolean {
  const words = clauses.flat();
  if (words.every(isName)) return true;
  const own = clauses
    .map(splitPlainly)
    .flatMap((sentence) => (sentence ? [sentence[0], sentence[2]] : []));
  const isInUse = (name: string) =>
    mentions.filter((mention) => mention === nameKey(name)).length >
    own.filter((it) => nameKey(it) === nameKey(name)).length;
  return ![...own, words[0], words[words.length - 1]].some(isInUse);
}
