import type { Outcome } from '../../gestures/game.js';
import { quoted } from '../../words.js';
import type { Draft } from '../draft.js';
import { nameKey } from '../text.js';
import { clausesIn, cutAtRelation, cutPlainly, cutsOf, type Sentence } from './clauses.js';
import { MOST_TITLE_ROWS } from './grid.js';
import { readPhrase } from './phrases.js';
import type { Line } from './rows.js';

/** A title that would turn the lines below it round. */
const REVERSING = /\b(los[et]\w*|beaten|defeated|weak\w*|counter\w*)\b/i;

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

  for (const { line, text } of lines.slice(Math.max(0, start))) {
    let last: Sentence | undefined;
    for (const words of clausesIn(text)) {
      const clause = words.join(' ');
      last =
        last && (isName(clause) || words.length === 1)
          ? [last[0], last[1], clause]
          : (cutsOf(words).findLast(([a, , b]) => isName(a) && isName(b)) ?? cutPlainly(words));
      if (!last || isName(last[1])) {
        draft.problems.add(
          line,
          `It is not clear who beats whom in ${quoted(clause)}. Write it like "bear beats ninja".`,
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

function namesIn(lines: readonly Line[]): string[] {
  return lines
    .flatMap(({ text }) => clausesIn(text).map(cutPlainly))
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

  const own = namesIn([line]);
  const count = (names: readonly string[], name: string) =>
    names.filter((it) => it === name).length;
  const isUsedElsewhere = (name: string) => count(mentions, name) > count(own, name);
  return ![...own, words[0], words[words.length - 1]].some(isUsedElsewhere);
}
