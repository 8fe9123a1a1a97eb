import type { Entry, Findings } from '../../domain/pong/verify/findings.js';
import type { Slip } from '../../domain/pong/verify/slips.js';
import type { Verdict } from '../../domain/pong/verify/verify.js';
import { capitalized, counted, grouped, listed, printable } from '../../domain/words.js';

/** What one line does, and what several do. */
const SLIPS: Record<Slip, readonly [string, string]> = {
  'trailing-space': ['line lacks the trailing space', 'lines lack the trailing space'],
  spacing: ['line has wrong spacing', 'lines have wrong spacing'],
  'letter-case': ['line has wrong letter case', 'lines have wrong letter case'],
  'other-text': ['line has other text beside its game', 'lines have other text beside their games'],
  'shared-line': ['game shares its line with another', 'games share a line with another'],
};

const LONGEST_QUOTE = 160;

export function verdictAsJson(verdict: Verdict) {
  const { catalogue, missing, ledger, hints } = verdict;
  return {
    ok: verdict.ok,
    expected: String(catalogue.size),
    missing: String(missing.count),
    duplicates: ledger.repeats.count,
    illegal: ledger.illegal.count,
    misformatted: ledger.misformatted,
    skipped: ledger.skipped.count,
    inOrder: verdict.complete && ledger.inOrder,
    likelyCups: hints.cups ?? null,
    examples: {
      missing: missing.examples.map(({ number, text }) => ({ number: String(number), text })),
      duplicates: ledger.repeats.examples,
      illegal: ledger.illegal.examples,
      skipped: ledger.skipped.examples,
    },
    formatting: [...ledger.slips].map(([kind, { count, examples }]) => ({ kind, count, examples })),
    notes: notes(verdict),
  };
}

export function verdictAsText(verdict: Verdict): string[] {
  const { missing, ledger } = verdict;
  const { repeats, illegal, slips } = ledger;
  const paragraphs = [
    [headline(verdict), ...notes(verdict)],
    section(
      `Missing: ${counted(missing.count, 'game')}`,
      missing,
      ({ number, text }) => `game ${grouped(number)}: "${text}"`,
    ),
    section(`Repeated: ${counted(repeats.count, 'line')}`, repeats, cite),
    section(
      `Illegal: ${counted(illegal.count, 'line')}`,
      illegal,
      (entry) => `${cite(entry)}\n    ${entry.reason}`,
    ),
    ...(verdict.ok ? [] : [...slips]).map(([slip, findings]) =>
      section(`Misformatted: ${describe([slip, findings])}`, findings, cite),
    ),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

function headline({ catalogue, ok, complete, missing, ledger }: Verdict): string {
  const status = ok ? 'PASS' : 'FAIL';
  const { size, cups } = catalogue;
  if (!complete) {
    const faults = [
      [missing.count, 'missing'],
      [ledger.repeats.count, 'repeated'],
      [ledger.illegal.count, 'illegal'],
      [ledger.misformatted, 'misformatted'],
    ] as const;
    const found = faults.flatMap(([count, what]) => (count > 0 ? `${grouped(count)} ${what}` : []));
    const share = `${grouped(ledger.found)} of the ${counted(size, 'game')}`;
    return `${status}: found ${share} for ${counted(cups, 'cup')}; ${listed(found)}.`;
  }
  if (size === 0n) return `${status}: these rules allow no game, and none is listed.`;
  const there = size === 1n ? 'the only game is there' : `all ${grouped(size)} games are there`;
  if (ledger.misformatted === 0) return `${status}: ${there}.`;
  return `${status}: ${there}, ${ok ? 'though' : 'but'} ${listed([...ledger.slips].map(describe))}.`;
}

function notes({ catalogue, ok, complete, ledger, hints }: Verdict): string[] {
  const { skipped } = ledger;
  const lines = skipped.examples.map(({ line }) => grouped(line));
  if (skipped.count > lines.length) lines.push(`${grouped(skipped.count - lines.length)} more`);
  return [
    hints.cups !== undefined &&
      `this looks like a listing for ${counted(hints.cups, 'cup')}, not ${catalogue.cups}.`,
    hints.overshootWins &&
      'a play that takes more cups than a team has makes no game, but this listing lets it win.',
    complete && !ok && 'a grader that compares exactly would refuse this; --lenient lets it pass.',
    ok && !ledger.inOrder && 'the order differs from that of pong list, which is allowed.',
    skipped.count === 1 && `skipped ${cite(skipped.examples[0])}, which is nothing like a game.`,
    skipped.count > 1 && `skipped lines ${listed(lines)}, which are nothing like games.`,
  ].flatMap((note) => (note ? capitalized(note) : []));
}

function section<Example>(
  title: string,
  { count, examples }: { count: number | bigint; examples: readonly Example[] },
  show: (example: Example) => string,
): string[] {
  if (examples.length === 0) return [];
  const more = BigInt(count) - BigInt(examples.length);
  const rows = [...examples.map(show), ...(more > 0n ? [`and ${grouped(more)} more`] : [])];
  return [title, ...rows.map((row) => `  ${row}`)];
}

const describe = ([slip, { count }]: [Slip, Findings]) => counted(count, ...SLIPS[slip]);

const cite = ({ line, text }: Entry) => `line ${grouped(line)}: ${quote(text)}`;

function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${printable(shown)}"`;
}
