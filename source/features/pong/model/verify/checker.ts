import { writeGame, writeHeading, writeTurn } from '#domain/pong/notation.js';
import { readAnyGame, readGame } from '#domain/pong/reading.js';
import { keyOf } from '../diagnosis/buggy-rules.js';
import type { Evidence } from '../diagnosis/evidence.js';
import type { Excerpt, FormatProblem } from './findings.js';
import type { Segment } from './splitter.js';

/** Byte-order marks, the colours of a captured terminal, and the end-of-file mark of DOS. */
// eslint-disable-next-line no-control-regex -- these are the characters to drop
const INVISIBLE = /\ufeff|\x1b\[[\d;?]*[a-z]|\x1a/gi;

const HEADING = /team\s*\d+\s*wins\s*:/i;
const HEADING_AND_TURN = /team\s*\d+\s*wins\W*\d\s*:/i;
/** A program's own total, such as "Team 1 wins: 13 games". */
const TOTAL = /team\s*\d+\s*wins\s*:\s*\d/i;
const PROMPT_SIGN = /[$%>#❯➜]/;
/** What a spreadsheet or a joined list leaves after a game. */
const PUNCTUATION = /["',;|][\s"',;|]*$/;

const NO_HEADING = `it does not begin with "${writeHeading(1)}" or "${writeHeading(2)}"`;

/** Checks one segment of any shape, and says what is wrong with it. */
export class Checker {
  private readonly turnAtAnEnd: RegExp;
  private readonly upToLastTurn: RegExp;

  constructor(
    private readonly evidence: Evidence,
    private readonly isStrict: boolean,
  ) {
    const codes = evidence.catalogue.rules.plays.map(({ code }) => code.replaceAll('+', '\\+'));
    const turn = `[12]:(?:${codes.sort((a, b) => b.length - a.length).join('|')})`;
    this.turnAtAnEnd = new RegExp(`^\\s*${turn}\\s|(?:^|\\s)${turn}\\s*$`);
    this.upToLastTurn = new RegExp(`^.*(?:${turn}|Wins:) ?`, 'i');
  }

  check(segment: Segment): void {
    const { line, crowded, following, listLine } = segment;
    const { findings } = this.evidence;
    let text = segment.text.replace(INVISIBLE, '');
    if (this.isStrict && listLine) findings.addFormatProblems(['list'], { line, text: listLine });
    if (!this.looksLikeGame(text)) {
      this.skip({ line, text });
    } else if (!HEADING.test(text)) {
      findings.addIllegal({ line, text }, NO_HEADING);
    } else {
      const isFirst = findings.found + findings.illegal.count === 0;
      if (isFirst) text = this.afterQuestion({ line, text });
      if (!HEADING.test(following)) text = this.beforePrompt({ line, text });
      this.checkGame({ line, text }, crowded);
    }
  }

  private skip(excerpt: Excerpt): void {
    const { findings } = this.evidence;
    if (!this.isStrict) findings.skip(excerpt);
    else if (excerpt.text.trim()) findings.addFormatProblems(['other-line'], excerpt);
  }

  private looksLikeGame(text: string): boolean {
    const heading = text.search(HEADING);
    if (heading < 0) {
      return (
        !PROMPT_SIGN.test(text) && (HEADING_AND_TURN.test(text) || this.turnAtAnEnd.test(text))
      );
    }
    const quotedInCommand =
      /["']/.test(text.charAt(heading - 1)) && PROMPT_SIGN.test(text.slice(0, heading));
    return !quotedInCommand && (HEADING_AND_TURN.test(text) || !TOTAL.test(text));
  }

  /** A program's question shares a line with the first game when the answer was not captured. */
  private afterQuestion({ line, text }: Excerpt): string {
    const before = text.slice(0, text.search(HEADING));
    if (!/\p{L}.*\W$/u.test(before) && !PROMPT_SIGN.test(before)) return text;
    this.skip({ line, text: before });
    return text.slice(before.length);
  }

  /** The shell's prompt shares a line with the last game when no line end was printed. */
  private beforePrompt({ line, text }: Excerpt): string {
    const game = this.upToLastTurn.exec(text)?.[0] ?? text;
    const after = text.slice(game.length);
    if (!PROMPT_SIGN.test(after)) return text;
    this.skip({ line, text: after });
    return game;
  }

  private checkGame(segment: Excerpt, crowded: boolean): void {
    const { evidence } = this;
    const { catalogue, findings, seen } = evidence;
    const { text } = segment;
    const heading = text.search(HEADING);
    // Indentation alone is kept, to be reported as spacing.
    const from = text.slice(0, heading).trim() === '' ? 0 : heading;
    const written = text.slice(from).replace(PUNCTUATION, '');
    const problemsAgainst = (proper: string) => {
      const problems = formatProblemsIn(written, proper);
      if (crowded) problems.push('shared-line');
      else if (written !== text) problems.push('other-text');
      return problems;
    };

    const game = readGame(catalogue.rules, catalogue.cups, written);
    if ('problem' in game) {
      findings.addIllegal(segment, game.problem);
      const illegal = evidence.overflowed ? undefined : readAnyGame(catalogue.rules, written);
      if (!illegal) return;
      const turns = illegal.turns.map(({ team, play }) => writeTurn(team, play));
      const proper = writeHeading(illegal.winner) + turns.join('');
      evidence.addIllegal(keyOf(catalogue.rules, illegal), problemsAgainst(proper));
    } else {
      const index = catalogue.numberOf(game) - 1n;
      if (seen.add(index)) findings.addGame(index);
      else evidence.addRepeat(index, segment);
      findings.addFormatProblems(problemsAgainst(writeGame(game)), segment, index);
    }
  }
}

const unspaced = (text: string) => text.replace(/\s+/g, '');

/** How a game's text differs from its proper line. */
function formatProblemsIn(written: string, proper: string): FormatProblem[] {
  const problems: FormatProblem[] = [];
  if (written === proper) return problems;
  const spaced = written.trimEnd() === written ? `${written} ` : written;
  if (spaced !== written) problems.push('trailing-space');
  const sameSpacing = spaced.toLowerCase() === proper.toLowerCase();
  if (!sameSpacing) problems.push('spacing');
  const sameCase = sameSpacing ? spaced === proper : unspaced(spaced) === unspaced(proper);
  if (!sameCase) problems.push('letter-case');
  return problems;
}
