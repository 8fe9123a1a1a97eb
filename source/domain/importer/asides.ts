import { quoted } from '../words.js';
import type { Draft } from './open-draft.js';
import { nameKey } from '../keeper/text.js';
import { clausesIn, cutAtRelation, cutsOf, isSweeping, type Sentence } from './clauses.js';
import type { Line } from './rows.js';
import { isDoubtful, isNeutral, looksLikeVerb, relationIn } from './vocabulary.js';

/** As in "What beats rock?", "Rock wins most often", or "rock beats the column" in a legend. */
const NO_GESTURE =
  /\b(what|who|which|nothing|it|itself|that|most|more|less|\d+|rows?|columns?|means?)\b|=/i;

type IsName = (text: string) => boolean;

/**
 * Looks through the titles and footnotes of a table for rules. One between two of its gestures is
 * weighed with the rest, so an example changes nothing. One that brings in another is refused.
 */
export function readAsides(lines: readonly Line[], draft: Draft): void {
  const mentions = draft.isClosed ? [] : draft.claims.flatMap((it) => [it.subject, it.other]);
  const names = new Set([...draft.gestures.keys(), ...mentions.map(({ name }) => nameKey(name))]);
  const isName = (text: string) => names.has(nameKey(text));
  const firstWords = new Set([...names].map((name) => name.split(' ')[0]));

  for (const { line, text } of lines) {
    let last: Sentence | undefined;
    for (const words of clausesIn(text.replace(/[:|()]/g, ','))) {
      const clause = words.join(' ');
      const hasName = words.some((word) => firstWords.has(nameKey(word)));
      if (last && isName(clause)) last = [last[0], last[1], clause];
      else last = hasName ? ruleIn(words, isName) : undefined;
      if (last) {
        const [subject, other] = [last[0], last[2]].map((name) => ({ name, line }));
        draft.claims.push({ subject, other, outcome: outcomeOf(last[1]) });
      } else if (isSweeping(words) || (hasName && bringsInAnother(words, isName))) {
        draft.problems.add(
          line,
          `${quoted(clause)} reads like a rule, but is outside the table. Put it in the table, or start the line with # to make it a comment.`,
        );
      }
    }
  }
}

const outcomeOf = (phrase: string) => (phrase === '<' ? -1 : (relationIn(phrase) ?? 1));

function ruleIn(words: readonly string[], isName: IsName): Sentence | undefined {
  const isVerb = (phrase: string) =>
    /^[<>]$/.test(phrase) ||
    relationIn(phrase) !== undefined ||
    (looksLikeVerb(phrase) && !phrase.split(' ').some(isName) && !isUnsure(nameKey(phrase)));
  return cutsOf(words).find(([a, phrase, b]) => isName(a) && isName(b) && isVerb(phrase));
}

const isUnsure = (verb: string) => isDoubtful(verb) || isNeutral(verb);

/** "well beats rock", but not "so rock beats scissors" or "Rock Paper Scissors". */
function bringsInAnother(words: readonly string[], isName: IsName): boolean {
  const hasVerb = words.length === 3 && looksLikeVerb(words[1]) && !isName(words[1]);
  const cut = hasVerb ? cutsOf(words).at(0) : cutAtRelation(words);
  if (!cut || !/\w/.test(cut[1])) return false;
  const strangers = [cut[0], cut[2]].filter((side) => !isName(side));
  return (
    strangers.length === 1 &&
    !NO_GESTURE.test(strangers[0]) &&
    !strangers[0].split(' ').some(isName)
  );
}
