import { capitalized, counted, grouped, listed, quoted } from '#domain/words.js';
import { heading, type Report } from '#report/model.js';
import {
  EXAMPLES,
  type Excerpt,
  type FormatProblem,
  type Occurrences,
} from '../model/verify/findings.js';
import type { Verdict } from '../model/verify/verify.js';
import {
  alternativesAsJson,
  diagnosisAsJson,
  diagnosisSection,
  GAVE_UP,
  startingCups,
} from './diagnosis.js';
import { examples } from './examples.js';

/** What one line does, and what several do. */
const FORMAT_PROBLEMS: Record<FormatProblem, readonly [string, string]> = {
  'trailing-space': ['line lacks the trailing space', 'lines lack the trailing space'],
  spacing: ['line has wrong spacing', 'lines have wrong spacing'],
  'letter-case': ['line has wrong letter case', 'lines have wrong letter case'],
  'other-text': ['line has other text beside its game', 'lines have other text beside their games'],
  'shared-line': ['game shares its line with another', 'games share a line with another'],
  list: ['line is a whole list', 'lines are whole lists'],
  'other-line': ['line is not a game', 'lines are not games'],
};

export const LONGEST_QUOTE = 160 + '...'.length;

export function verdictAsJson(verdict: Verdict) {
  const { catalogue, missing, findings, diagnosis } = verdict;
  return {
    ok: verdict.ok,
    expected: String(catalogue.size),
    missing: String(missing.count),
    duplicates: findings.repeats.count,
    illegal: findings.illegal.count,
    misformatted: findings.misformatted,
    skipped: findings.skipped.count,
    inOrder: verdict.complete && findings.inOrder,
    likelyCups: startingCups(diagnosis) ?? null,
    diagnosis: diagnosisAsJson(diagnosis),
    alternatives: alternativesAsJson(diagnosis),
    examples: {
      missing: missing.examples.map(({ number, text }) => ({ number: String(number), text })),
      duplicates: findings.repeats.examples,
      illegal: findings.illegal.examples,
      skipped: findings.skipped.examples,
    },
    formatting: [...findings.formatProblems].map(([kind, { count, examples }]) => ({
      kind,
      count,
      examples,
    })),
    notes: notes(verdict),
  };
}

export function verdictReport(verdict: Verdict, { isCommand = true } = {}): Report {
  const { missing, findings } = verdict;
  const { repeats, illegal, formatProblems } = findings;
  const games = missing.examples
    .slice(0, EXAMPLES)
    .map(({ number, text }) => `game ${grouped(number)}: "${text}"`);
  const reasons = illegal.examples
    .slice(0, EXAMPLES)
    .map((each) => ({ sentences: [cite(each), each.reason] }));
  const misformatted = [...formatProblems].map(([problem, lines]) =>
    examples(`Misformatted: ${describe([problem, lines])}`, lines.examples.map(cite), lines.count),
  );
  return {
    sections: [
      [heading(headline(verdict)), ...notes(verdict, isCommand)],
      !verdict.complete && diagnosisSection(verdict.diagnosis),
      examples(`Missing: ${counted(missing.count, 'game')}`, games, missing.count),
      examples(
        `Repeated: ${counted(repeats.count, 'line')}`,
        repeats.examples.slice(0, EXAMPLES).map(cite),
        repeats.count,
      ),
      examples(`Illegal: ${counted(illegal.count, 'line')}`, reasons, illegal.count),
      ...(verdict.ok ? [] : misformatted),
    ],
  };
}

/** "1 missing and 2 illegal" */
export function problemCounts({ missing, findings }: Verdict): string {
  const problems = [
    [missing.count, 'missing'],
    [findings.repeats.count, 'repeated'],
    [findings.illegal.count, 'illegal'],
    [findings.misformatted, 'misformatted'],
  ] as const;
  return listed(
    problems.flatMap(([count, what]) => (count > 0 ? `${grouped(count)} ${what}` : [])),
  );
}

function headline(verdict: Verdict): string {
  const { catalogue, ok, complete, missing, findings } = verdict;
  const status = ok ? 'PASS' : 'FAIL';
  const { size, cups } = catalogue;
  if (!complete) {
    const games = `the ${counted(size, 'game')} for ${counted(cups, 'cup')}`;
    const summary =
      missing.count > 0n
        ? `found ${grouped(findings.found)} of ${games}`
        : `found ${games}, but also extra lines`;
    return `${status}: ${summary}; ${problemCounts(verdict)}.`;
  }
  if (size === 0n) return `${status}: these rules allow no game, and none is listed.`;
  const there = size === 1n ? 'the only game is there' : `all ${grouped(size)} games are there`;
  if (findings.misformatted === 0) return `${status}: ${there}.`;
  return `${status}: ${there}, ${ok ? 'though' : 'but'} ${listed([...findings.formatProblems].map(describe))}.`;
}

function notes(
  { ok, complete, findings, diagnosis, tooLargeToDiagnose }: Verdict,
  isCommand = true,
): string[] {
  const { skipped } = findings;
  const lines = skipped.examples.map(({ line }) => grouped(line));
  if (skipped.count > lines.length) lines.push(`${grouped(skipped.count - lines.length)} more`);
  return [
    tooLargeToDiagnose && 'there are too many illegal games to look for a cause; try fewer cups.',
    diagnosis?.gaveUp && GAVE_UP,
    complete &&
      !ok &&
      findings.misformatted > 0 &&
      `a grader that compares exactly would refuse this${isCommand ? '; --lenient lets it pass' : ''}.`,
    ok && !findings.inOrder && 'the order differs from that of pong list, which is allowed.',
    skipped.count === 1 && `skipped ${cite(skipped.examples[0])}, which is nothing like a game.`,
    skipped.count > 1 && `skipped lines ${listed(lines)}, which are nothing like games.`,
  ].flatMap((note) => (note ? capitalized(note) : []));
}

const describe = ([problem, { count }]: [FormatProblem, Occurrences]) =>
  counted(count, ...FORMAT_PROBLEMS[problem]);

const cite = ({ line, text }: Excerpt) => `line ${grouped(line)}: ${quoted(text, LONGEST_QUOTE)}`;
