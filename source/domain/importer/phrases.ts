import type { Outcome } from '../gestures/game.js';
import { quoted } from '../words.js';
import type { Draft, Mention, Pair } from './open-draft.js';
import { nameKey, tidy } from '../keeper/text.js';
import { isDoubtful, isNeutral, numberIn, relationIn, resultIn } from './vocabulary.js';

type Meaning = { outcome: Outcome; verb?: string } | { fault: string } | 'nothing';

const YES = /^(true|yes)$/;
const NO = /^(false|no)$/;

/**
 * Reads what stands between two names, or beside them: a verb, a result or the winner's name.
 * `stated` is the outcome that the enclosing field gives, as "beats" does.
 */
export function readPhrase(pair: Pair, text: string, draft: Draft, stated?: Outcome): void {
  const phrase = tidy(text);
  // Some files give the whole sentence, and it may name the two in either order.
  const { subject, other } = pair;
  const [forwards, backwards] = [between(subject, phrase, other), between(other, phrase, subject)];
  if (!backwards || forwards) {
    readBarePhrase(pair, forwards || phrase, draft, stated);
    return;
  }
  if (stated) draft.claims.push({ ...pair, outcome: stated });
  readBarePhrase(
    { subject: other, other: subject },
    backwards,
    draft,
    stated === 0 ? 0 : undefined,
  );
}

function between(first: Mention, sentence: string, last: Mention): string {
  if (!sentence.includes(' ')) return '';
  const [start, end] = [`${nameKey(first.name)} `, ` ${nameKey(last.name)}`];
  const words = sentence.replace(/[.!]$/, '');
  const fits = nameKey(words).startsWith(start) && nameKey(words).endsWith(end);
  return fits ? words.slice(start.length, -end.length) : '';
}

function readBarePhrase(pair: Pair, phrase: string, draft: Draft, stated?: Outcome): void {
  const meaning = stated === undefined ? meaningAlone(phrase, pair) : meaningUnder(stated, phrase);
  if (meaning === 'nothing') return;
  if ('outcome' in meaning) {
    draft.claims.push({ ...pair, ...meaning });
  } else {
    const names = `${quoted(pair.subject.name)} against ${quoted(pair.other.name)}`;
    draft.refuse(pair, `${quoted(phrase)}, for ${names}, ${meaning.fault}`);
  }
}

/** The outcome is given, so "ties" can be what a rope does to a bear. */
function meaningUnder(outcome: Outcome, phrase: string): Meaning {
  const [word, number] = [nameKey(phrase), numberIn(phrase)];
  if (word === '' || YES.test(word) || number === 1 || number === outcome) return { outcome };
  if (NO.test(word) || number === 0) return 'nothing';

  const saysLoss = (relationIn(phrase) ?? resultIn(phrase)) === -1;
  if (number !== undefined || (saysLoss && outcome === 1)) {
    return { fault: 'disagrees with the field that it is under. Move it, or reword it.' };
  }
  // Under "loses to" a verb is the winner's, unless it is worded for the loser.
  return outcome === -1 && (saysLoss || isDoubtful(word)) ? { outcome } : { outcome, verb: phrase };
}

function meaningAlone(phrase: string, pair: Pair): Meaning {
  const word = nameKey(phrase);
  if (word === '' || word === '-' || NO.test(word)) return 'nothing';
  if (YES.test(word)) return { outcome: 1 };

  // "Defeat" is a loss as a noun, and a win as a verb.
  const isVague = word === 'defeat';
  const result = isVague
    ? undefined
    : (resultIn(phrase) ?? winnerNamed(phrase, pair.subject.name, pair.other.name));
  if (result !== undefined) return { outcome: result };

  const relation = relationIn(phrase);
  if (relation === 0 || relation === -1) return { outcome: relation };
  const isUnsure = isDoubtful(word) || isNeutral(word);
  if (!isVague && (relation === 1 || !isUnsure)) return { outcome: 1, verb: phrase };
  return { fault: 'does not say who wins. Write "beats", "loses to" or "ties with".' };
}

/** The outcome for the first of two gestures, if the text is the winner's name. */
export function winnerNamed(text: string, first: string, second: string): Outcome | undefined {
  const [isFirst, isSecond] = [first, second].map((name) => nameKey(name) === nameKey(text));
  return isFirst || isSecond ? ((Number(isFirst) - Number(isSecond)) as Outcome) : undefined;
}
