import type { Outcome } from '../../gestures/game.js';
import { quoted } from '../../words.js';
import type { Draft, Pair } from '../draft.js';
import { nameKey, tidy } from '../text.js';
import { numberIn, relationIn, resultIn } from './vocabulary.js';

const YES = /^(true|yes)$/;
const NO = /^(false|no)$/;

/** Words after which the first name cannot be taken for the winner. */
const DOUBTFUL =
  /\b(not|never|cannot|vs|versus|than|fears?|flees?|afraid|avoids?|los(es?|t)|yields?|surrenders?|succumbs?|(runs?|hides?) (away|from)|(falls?|bows?|dies?) to|weak(er)?|ties? with|draws? with)\b|n['’]t\b|^(and|or|is|v|against|with)$/;

/** Reads what stands between two names, or beside them: a verb, a result or the winner's name. */
export function readPhrase(pair: Pair, text: string, draft: Draft, stated?: Outcome): void {
  const phrase = tidy(text);
  if (stated === undefined) readFreePhrase(pair, phrase, draft);
  else readVerb(pair, phrase, draft, stated);
}

/** The enclosing field gives the outcome, so "ties" can be what a rope does to a bear. */
function readVerb(pair: Pair, phrase: string, draft: Draft, outcome: Outcome): void {
  const [word, number] = [nameKey(phrase), numberIn(phrase)];
  if (NO.test(word) || (number === 0 && outcome !== 0)) return;
  const saysLoss = (relationIn(phrase) ?? resultIn(phrase)) === -1;
  if ((saysLoss && outcome === 1) || (number !== undefined && number !== 1 && number !== outcome)) {
    return draft.refuse(
      pair,
      `${about(pair, phrase)} disagrees with the field that it is under. Move it, or reword it.`,
    );
  }
  const isVerb =
    word !== '' && !YES.test(word) && number === undefined && !(saysLoss && outcome === -1);
  draft.claims.push({ ...pair, outcome, ...(isVerb && { verb: phrase }) });
}

function readFreePhrase(pair: Pair, phrase: string, draft: Draft): void {
  const word = nameKey(phrase);
  const [subject, other] = [nameKey(pair.subject.name), nameKey(pair.other.name)];
  const claim = (outcome: Outcome, verb?: string) =>
    void draft.claims.push({ ...pair, outcome, verb });

  if (word === '' || word === '-' || NO.test(word)) return;
  if (YES.test(word)) return claim(1);
  const result = resultIn(phrase);
  // "Defeat" is a loss as a noun, and a win as a verb.
  if (result !== undefined && word !== 'defeat') return claim(result);
  if (word === subject || word === other)
    return claim(subject === other ? 0 : word === subject ? 1 : -1);

  const isDoubtful = word === 'defeat' || numberIn(word) !== undefined || !/\p{L}/u.test(word);
  const relation = relationIn(phrase);
  const isNegated = /\b(not|never)\b|n['’]t\b/.test(word);
  if (!isDoubtful && !isNegated && relation !== undefined)
    return claim(relation, relation === 1 ? phrase : undefined);
  if (!isDoubtful && !DOUBTFUL.test(word)) return claim(1, phrase);
  draft.refuse(
    pair,
    `${about(pair, phrase)} does not say who wins. Write "beats", "loses to" or "ties with".`,
  );
}

function about({ subject, other }: Pair, phrase: string): string {
  return `${quoted(phrase)}, for ${quoted(subject.name)} against ${quoted(other.name)},`;
}
