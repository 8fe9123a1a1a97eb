import type { Outcome } from '../gestures/game.js';
import { quoted } from '../words.js';
import type { Draft } from './open-draft.js';
import { nameKey } from '../keeper/text.js';
import {
  clausesIn,
  cutAtRelation,
  cutPlainly,
  cutsOf,
  isSweeping,
  lacksSubject,
  type Sentence,
} from './clauses.js';
import { MOST_TITLE_ROWS } from './grid.js';
import { readPhrase } from './phrases.js';
import type { Line } from './rows.js';
import { looksLikeVerb, relationIn } from './vocabulary.js';

/** A title that would turn the lines below it round. */
const REVERSING = /\b(los[et]\w*|beaten|defeated|weak\w*|counter\w*)\b/i;
const NOTHING = /^(nothing|none|nobody|no one)$/i;
const NO_VERB = /^(also|even|only|then|plus|except|unlike|\w+ly) /i;

type IsName = (text: string) => boolean;

/**
 * Reads "rock crushes scissors" and "paper beats rock and Spock", but only where it is certain
 * which words are the names. Returns false, having read nothing, if these are no such sentences.
 */
export function readSentences(lines: readonly Line[], draft: Draft, stated?: Outcome): boolean {
  const opening = lines.slice(0, MOST_TITLE_ROWS);
  if (draft.gestures.size === 0 && !areSentences(opening)) return false;

  const mentions = namesIn(lines);
  const names = new Set([...draft.gestures.keys(), ...mentions]);
  const isName = (text: string) => names.has(nameKey(text));
  const start = opening.findIndex((line) => draft.gestures.size > 0 || !isTitle(line, mentions));

  const rules = lines
    .slice(Math.max(0, start))
    .flatMap((line) => sentencesIn(line, isName, draft).map((sentence) => ({ ...line, sentence })));
  const meansNone = nothingTest(rules.map(({ sentence }) => sentence));
  for (const { line, sentence } of rules) {
    const [subject, other] = [sentence[0], sentence[2]].map((name) => ({ name, line }));
    if (meansNone(other.name) && !draft.knows(other.name))
      draft.claims.push({ subject, other: subject });
    else readPhrase({ subject, other }, sentence[1], draft, stated);
  }
  return true;
}

/** A line's clauses as whole sentences, up to the first that is not clear, which is reported. */
function sentencesIn({ line, text }: Line, isName: IsName, { problems }: Draft): Sentence[] {
  const sentences: Sentence[] = [];
  for (const words of clausesIn(text)) {
    const sentence = sentenceOf(words, isName, sentences.at(-1));
    if (!sentence || isName(sentence[1])) {
      problems.add(
        line,
        `It is not clear who beats whom in ${quoted(words.join(' '))}. Write it like "bear beats ninja".`,
      );
      break;
    }
    sentences.push(sentence);
  }
  return sentences;
}

/** A clause may take its subject, or its subject and verb, from the one before. */
function sentenceOf(words: string[], isName: IsName, last?: Sentence): Sentence | undefined {
  const clause = words.join(' ');
  if (last && (isName(clause) || words.length === 1)) return [last[0], last[1], clause];
  const whole = cutsOf(words).findLast(([a, , b]) => isName(a) && isName(b));
  if (whole) return whole;
  if (!last || !lacksSubject(words)) return cutPlainly(words);
  if (isName(words[0]) || NO_VERB.test(clause)) return undefined;

  // After a plural subject a verb has no ending to be known by: "scissors cut paper".
  const [subject, verb] = last;
  const isPlural = /s$/i.test(subject) && !looksLikeVerb(verb) && relationIn(verb) === undefined;
  const isVerb = (phrase: string) => looksLikeVerb(phrase) || isPlural;
  return cutsOf([subject, ...words]).find(
    ([a, phrase, b]) =>
      a === subject && (relationIn(phrase) !== undefined || (isName(b) && isVerb(phrase))),
  );
}

/** "Nothing" is a gesture only if it is a subject, or if what beats it beats something else too. */
function nothingTest(sentences: readonly Sentence[]): IsName {
  const startOf = ([subject, phrase]: Sentence) => nameKey(`${subject} ${phrase}`);
  const starts = new Set(sentences.filter(([, , other]) => NOTHING.test(other)).map(startOf));
  const isGesture = sentences.some(
    (it) => NOTHING.test(it[0]) || (!NOTHING.test(it[2]) && starts.has(startOf(it))),
  );
  return (name) => !isGesture && NOTHING.test(name);
}

function namesIn(lines: readonly Line[]): string[] {
  return lines
    .flatMap(({ text }) => clausesIn(text).filter((words, at) => at === 0 || !lacksSubject(words)))
    .map(cutPlainly)
    .flatMap((sentence) => (sentence ? [nameKey(sentence[0]), nameKey(sentence[2])] : []));
}

/** Whether a line says "beats" or the like in words. A colon is no proof: titles have them too. */
function statesRule({ text }: Line): boolean {
  return clausesIn(text).some((words) => /\w/.test(cutAtRelation(words)?.[1] ?? ''));
}

/** Any three words could be a sentence. Rules use a phrase that we know, or a name twice. */
function areSentences(lines: readonly Line[]): boolean {
  const names = namesIn(lines);
  return new Set(names).size < names.length || lines.some(statesRule);
}

/** A line that only lists names, or that says nothing of any name that other lines use. */
function isTitle(line: Line, mentions: readonly string[]): boolean {
  const words = clausesIn(line.text).flat().map(nameKey);
  if (words.every((word) => mentions.includes(word))) return true;
  if (REVERSING.test(line.text) || statesRule(line)) return false;
  if (line.text.includes(' > ') || clausesIn(line.text).some(isSweeping)) return false;

  const own = namesIn([line]);
  const count = (names: readonly string[], name: string) =>
    names.filter((it) => it === name).length;
  const isUsedElsewhere = (name: string) => count(mentions, name) > count(own, name);
  return ![...own, words[0], words[words.length - 1]].some(isUsedElsewhere);
}
