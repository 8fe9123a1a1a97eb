// The first thing that is wrong in a listing, beside what would be right.
import { writeGame } from '#domain/pong/notation.js';
import { capitalized, grouped, quoted } from '#domain/words.js';
import type { WrongLine } from '../model/verify/findings.js';
import type { Verdict } from '../model/verify/verify.js';
import { FORMAT_MISTAKES } from './diagnosis.js';
import { LONGEST_QUOTE } from './verdict.js';

/** Lines that stand one above the other, so that the eye can compare their games. */
export function firstFault(verdict: Verdict): string[] {
  const { catalogue, missing } = verdict;
  const firstMissing = missing.examples.at(0)?.text;
  const wrong = firstWrongLine(verdict);
  if (!wrong) return firstMissing ? [`Missing: ${quote(firstMissing)}`] : [];

  const inItsPlace = wrong.index === undefined ? undefined : catalogue.at(wrong.index);
  // The game that belongs in the place of an extra line is not lacking.
  const label = wrong.isExtra ? 'Next game:' : 'Expected:';
  const right = inItsPlace
    ? ([label, writeGame(inItsPlace)] as const)
    : (['Missing:', firstMissing] as const);
  const place = `Line ${grouped(wrong.line)}:`;
  const width = Math.max(place.length, right[0].length);
  return [
    `${place.padEnd(width)} ${quote(wrong.text)}`,
    ...(right[1] ? [`${right[0].padEnd(width)} ${quote(right[1])}`] : []),
    `${capitalized(wrong.reason)}.`,
  ];
}

/** How the games are written matters least, so it comes last. */
function firstWrongLine({
  findings,
  complete,
  missing,
}: Verdict): (WrongLine & { reason: string; isExtra?: boolean }) | undefined {
  const { firstWrong, firstMisformatted, skipped, found } = findings;
  if (firstWrong) return { ...firstWrong, isExtra: missing.count === 0n };
  if (found === 0 && skipped.count > 0)
    return { ...skipped.examples[0], index: 0n, reason: FORMAT_MISTAKES['other-line'] };
  if (!firstMisformatted || (found > 0 && !complete)) return undefined;
  const { problem, text } = firstMisformatted;
  return {
    ...firstMisformatted,
    text: problem === 'shared-line' ? `${text}...` : text,
    reason: FORMAT_MISTAKES[problem],
    isExtra: problem === 'other-line' && complete,
  };
}

const quote = (text: string) => quoted(text, LONGEST_QUOTE);
