// The grammar of rules: a line has clauses, and a clause is "subject phrase other".
import { tidy } from '#domain/keeper/text.js';
import { looksLikeVerb, relationIn } from './vocabulary.js';

export type Words = readonly string[];
export type Sentence = readonly [subject: string, phrase: string, other: string];
export type IsName = (text: string) => boolean;

/** The colon of "bear: ninja" as a phrase. Like an arrow, it leaves the direction to be assumed. */
export const COLON = ':→';

/** A longer clause is prose. */
const MOST_WORDS = 24;
const SIGN = /^(->|=>|:?→|[<>])$/;
/** A name in a sentence never contains markup, a conjunction or a negation. */
const NOT_A_NAME =
  /(^| )\|( |$)|[{}[\]()<>=:/*"→]|\b(but|not|never|cannot|always|also|does)\b|n['’]t\b/i;
const PARTICLE = /^(to|by|with|against|over|on|in|into|out|up|down|off|through|away|from)$/i;
const NOT_A_VERB = /^(also|even|only|then|plus|except|unlike|\w+ly) /i;
const AMOUNT = String.raw`[-+]?\d+(?:\.\d+)?`;
const UNIT = ' ?(?:points?|pts?|damage|dmg|hp)';
/** "for 2", "and scores 2 points", "(+2)", "(2)" or "2 damage", at the end of a clause. */
const POINTS = new RegExp(
  String.raw`(?:,? \(?(?:for|worth|scoring|earning|dealing|and (?:scores|gets|earns|deals)) (${AMOUNT})(?: \p{L}+(?<! and))?` +
    String.raw`|(?: by| ?[,:(=–—-]| ) ?(${AMOUNT})${UNIT}| ?(?:[,:(] ?(?=\+)|\((?=\d+\)))(\+?\d+))\)?(?: each)?(?=[,;.!]| and |$)`,
  'giu',
);
/** Starts the last word of a clause that gives points, as in "§2". */
const POINTS_MARK = '§';
export const BULLET = /^\s*([-*+•]|\d+[.)])\s+/;

export function clausesIn(line: string): { words: Words; points?: number }[] {
  const text = tidy(line)
    .replace(BULLET, '')
    .replace(/(\*{1,3}|`)([^*`]+)\1|\b(_{1,3})([^_]+)\3\b/g, '$2$4')
    .replace(POINTS, ` ${POINTS_MARK}$1$2$3`)
    .replace(/:\s*\[(.*)\]$/, ': $1')
    .replace(/->|=>|[→<>]/g, ' $& ')
    .replace(/["“”]/g, '');
  return withoutColon(text)
    .split(/[,;]|[.!](?=\s|$)|\s(?:and|&|but(?= \S+ ))\s/i)
    .map(wordsOf)
    .filter(({ length }) => length > 0)
    .flatMap(linksOf)
    .map((words) => {
      const last = words[words.length - 1];
      return last.startsWith(POINTS_MARK) && words.length > 1
        ? { words: words.slice(0, -1), points: Number(last.slice(1)) }
        : { words };
    });
}

const wordsOf = (text: string) => text.split(/\s+/).filter((word) => word !== '');

/** "Note: bear beats ninja" has a label, "Bear: beats ninja" a subject, and "bear: ninja" a sign. */
function withoutColon(text: string, labelsLeft = 3): string {
  const colon = text.search(/:\s*\S/);
  if (colon < 0 || labelsLeft === 0) return text;
  const [before, after] = [text.slice(0, colon), text.slice(colon + 1)];
  const next = wordsOf(after.split(/[,;.:§]| and /, 1)[0]);
  if (startsWithRelation(next) || endsInRelation(before))
    return `${before} ${after.replaceAll(':', ' ')}`;
  const phrase = cutPlainly(next)?.[1];
  const isLabel =
    phrase && (looksLikeVerb(phrase) || relationIn(phrase) !== undefined || SIGN.test(phrase));
  // In "Rock beats scissors: it is harder" the rule comes first, and a remark follows.
  const isRemark = relationIn(cutAtRelation(wordsOf(before))?.[1] ?? '') !== undefined;
  if (next.length === 2 && looksLikeVerb(next[0]) && !isRemark) return `${before} ${after}`;
  return isLabel || isRemark
    ? `${before}, ${withoutColon(after, labelsLeft - 1)}`
    : `${before} ${COLON} ${after}`;
}

/** Whether words start as "loses to paper" does: a known phrase, and then more. */
export function startsWithRelation(words: Words): boolean {
  return [1, 2, 3].some(
    (length) => length < words.length && relationIn(words.slice(0, length).join(' ')) !== undefined,
  );
}

/** Whether a text ends as "Rock loses to" does: something, and then a known phrase. */
export function endsInRelation(text: string): boolean {
  return cutAtRelation([...wordsOf(text), '?'])?.[2] === '?';
}

/** "rock > scissors > paper" is two clauses. A chain of arrows may run either way, and is not. */
function linksOf(words: Words): Words[] {
  const names = words.join(' ').split(' > ');
  if (names.length < 3) return [words];
  return names.slice(1).map((loser, index) => wordsOf(`${names[index]} > ${loser}`));
}

/** Whether a clause has no subject of its own: "crushes scissors", "loses to paper". */
export function lacksSubject(words: Words): boolean {
  return words.length === 2 || PARTICLE.test(words[1] ?? '') || /^(is|are|gets?)$/i.test(words[0]);
}

/** The ways to cut words into a subject, a phrase and an opponent, longest phrase first. */
function cutsOf(
  words: Words,
  longest = words.length - 2,
  fits?: (phrase: string) => boolean,
): Sentence[] {
  const cuts: Sentence[] = [];
  for (let length = words.length > MOST_WORDS ? 0 : longest; length > 0; length--) {
    for (let start = 1, end = start + length; end < words.length; start++, end++) {
      if (fits?.(words.slice(start, end).join(' ')) ?? true) cuts.push(cutAt(words, start, end));
    }
  }
  // "rock = scissors" is as likely a setting as a tie.
  return cuts.filter(
    ([a, phrase, b]) => phrase !== '=' && !NOT_A_NAME.test(a) && !NOT_A_NAME.test(b),
  );
}

/** Whether a phrase is a sign, or words that state who wins. */
export const isKnown = (phrase: string) => SIGN.test(phrase) || relationIn(phrase) !== undefined;

/** The cut at a phrase that we know, such as "loses to", between names of any length. */
export function cutAtRelation(words: Words): Sentence | undefined {
  // "trapped by" is the phrase in "big bear trapped by hunter", and "bear trapped by" is not.
  const isWhole = (phrase: string) => /^((is|are|gets?) \S+( \S+)?|\S+( \S+)?)$/i.test(phrase);
  return cutsOf(words, 3, (phrase) => isWhole(phrase) && isKnown(phrase)).at(0);
}

/** The cut that needs no list of names: a clause of three words, or one with a known phrase. */
export function cutPlainly(words: Words): Sentence | undefined {
  return words.length === 3 ? cutsOf(words).at(0) : cutAtRelation(words);
}

/** The cut that has a name at each end, and the shortest phrase between them. */
function cutAtNames(words: Words, isName: IsName): Sentence | undefined {
  if (words.length > MOST_WORDS) return undefined;
  const isEnd = (name: string) => isName(name) && !NOT_A_NAME.test(name);
  const places = words.map((_, at) => at).slice(1);
  const starts = places.filter((at) => isEnd(words.slice(0, at).join(' ')));
  const ends = starts.length > 0 ? places.filter((at) => isEnd(words.slice(at).join(' '))) : [];
  return starts
    .toReversed()
    .flatMap((start) => ends.filter((end) => end > start).map((end) => [start, end]))
    .sort(([a, b], [c, d]) => b - a - (d - c))
    .map(([start, end]) => cutAt(words, start, end))
    .find(([, phrase]) => phrase !== '=');
}

function cutAt(words: Words, start: number, end: number): Sentence {
  return [
    words.slice(0, start).join(' '),
    words.slice(start, end).join(' '),
    words.slice(end).join(' '),
  ];
}

/** A clause as a whole sentence. It may take its subject, or subject and verb, from the last. */
export function sentenceOf(words: Words, isName: IsName, last?: Sentence): Sentence | undefined {
  const clause = words.join(' ');
  if (last && (isName(clause) || words.length === 1)) return [last[0], last[1], clause];
  const whole = cutAtNames(words, isName);
  if (whole) return whole;
  if (!last || !lacksSubject(words)) return cutPlainly(words);
  if (isName(words[0]) || NOT_A_VERB.test(clause)) return undefined;

  // After a plural subject a verb does not end in s: "scissors cut paper".
  const [subject, verb] = last;
  const isPlural = /s$/i.test(subject) && !looksLikeVerb(verb) && relationIn(verb) === undefined;
  const isVerb = (phrase: string) => looksLikeVerb(phrase) || isPlural;
  return cutsOf([subject, ...words]).find(
    ([a, phrase, b]) =>
      a === subject && (relationIn(phrase) !== undefined || (isName(b) && isVerb(phrase))),
  );
}
