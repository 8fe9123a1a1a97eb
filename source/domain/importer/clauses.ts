import { tidy } from '../keeper/text.js';
import { looksLikeVerb, relationIn } from './vocabulary.js';

export type Sentence = readonly [subject: string, phrase: string, other: string];

const MOST_WORDS = 24;
const SIGN = /^(->|=>|→|[<>])$/;
/** What a name in a sentence never holds: markup, or the start of another thought. */
const NO_NAME = /[{}[\]()<>=:/*"→]|\b(but|not|never|cannot|always|also|does)\b|n['’]t\b/i;
const PARTICLE = /^(to|by|with|against|over|on|in|into|out|up|down|off|through|away|from)$/i;

/** The words of each clause of a line. As in a map, the name before a colon wins. */
export function clausesIn(text: string): string[][] {
  const clauses = tidy(text)
    .replace(/^([-*•]|\d+[.)])\s+/, '')
    .replace(/(\*{1,2}|`)([^*`]+)\1/g, '$2')
    .replace(/:\s*\[(.*)\]$/, ': $1')
    .replace(/:(?=\s*\S)/, ' > ')
    .replace(/->|=>|[→<>]/g, ' $& ')
    .replace(/["“”]/g, '')
    .split(/[,;]|[.!](?=\s|$)|\s(?:and|&|but(?= \S+ ))\s/i)
    .map((clause) => clause.split(/\s+/).filter((word) => word !== ''))
    .filter(({ length }) => length > 0);
  return text.includes(':') ? clauses : clauses.flatMap(linksOf);
}

/** "rock > scissors > paper" is two clauses. A chain of arrows may run either way, and is not. */
function linksOf(words: string[]): string[][] {
  const names = words
    .join(' ')
    .split(' > ')
    .map((name) => name.split(' '));
  if (names.length < 3) return [words];
  return names.slice(1).map((loser, index) => [...names[index], '>', ...loser]);
}

/** Whether a clause has no subject of its own: "crushes scissors", "loses to paper". */
export function lacksSubject(words: readonly string[]): boolean {
  return words.length === 2 || PARTICLE.test(words[1] ?? '') || /^(is|are|gets?)$/i.test(words[0]);
}

/** Whether a clause is a rule about every gesture at once: "dynamite blows up everything". */
export function isSweeping(words: readonly string[]): boolean {
  const [, ...rest] = words;
  return (
    /\b(everything|everyone|anything|all( the)? others)( else)?$/i.test(rest.join(' ')) &&
    rest.slice(0, -1).some(looksLikeVerb)
  );
}

/** The ways to cut words into a subject, a phrase and an opponent, longest phrase first. */
export function cutsOf(words: readonly string[]): Sentence[] {
  const cuts: Sentence[] = [];
  const between = (start: number, end?: number) => words.slice(start, end).join(' ');
  for (let length = words.length > MOST_WORDS ? 0 : words.length - 2; length > 0; length--) {
    for (let start = 1, end = start + length; end < words.length; start++, end++) {
      cuts.push([between(0, start), between(start, end), between(end)]);
    }
  }
  // "rock = scissors" is as likely a setting as a tie.
  return cuts.filter(([a, phrase, b]) => phrase !== '=' && !NO_NAME.test(a) && !NO_NAME.test(b));
}

/** The cut at a phrase that we know, such as "loses to", between names of any length. */
export function cutAtRelation(words: readonly string[]): Sentence | undefined {
  // "trapped by" is the phrase in "big bear trapped by hunter", and "bear trapped by" is not.
  const isWhole = (phrase: string) => /^((is|are|gets?) |\S+( \S+)?$)/i.test(phrase);
  return cutsOf(words).find(
    ([, phrase]) => SIGN.test(phrase) || (isWhole(phrase) && relationIn(phrase) !== undefined),
  );
}

/** The cut that is certain without knowing the names: of three words, or at a known phrase. */
export function cutPlainly(words: readonly string[]): Sentence | undefined {
  return words.length === 3 ? cutsOf(words).at(0) : cutAtRelation(words);
}
