import { InputError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { counted, grouped, listed, printable, quoted } from '../words.js';
import { nameKey, tidy } from './text.js';
import type { Mention } from './tree.js';

export interface Problem {
  /** Counted from 1. It is 0 when the rules came from a value, not a text. */
  readonly line: number;
  /** The names of the two gestures that it is about, if it is about a pair. */
  readonly pair?: readonly [string, string];
  /** What is wrong and how to fix it, in one line. */
  readonly message: string;
  /**
   * Set for the problems that code must tell apart: the file exceeds a limit, holds no rules,
   * has a word without the double quotes that JSON requires, or gives no outcome for a pair.
   */
  readonly code?: 'limit' | 'no-rules' | 'unquoted' | 'unlisted';
}

type Pair = NonNullable<Problem['pair']>;

/** A rule file that is not a valid game. The message lists every problem, one a line. */
export class RulesError extends InputError {
  override name = 'RulesError';

  constructor(
    readonly problems: readonly Problem[],
    file?: string,
  ) {
    const where = file === undefined ? 'The rule file' : printable(file);
    const heading = `${where} has ${counted(problems.length, 'problem')}:`;
    super([heading, ...problems.map((problem) => `  ${describe(problem)}`)].join('\n'));
  }

  /** The first problem and the number of others, in one line. */
  get summary(): string {
    const others = this.problems.length - 1;
    return describe(this.problems[0]) + (others ? ` (${counted(others, 'more problem')})` : '');
  }
}

/** Returns a RulesError instead of throwing it. */
export function orRulesError<Result>(read: () => Result): Result | RulesError {
  try {
    return read();
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
}

function describe({ line, message }: Problem): string {
  return line ? `Line ${line}: ${message}` : message;
}

export function givenTwice(name: string, firstLine: number): string {
  const first = firstLine ? `, first on line ${firstLine}` : '';
  return `${quoted(tidy(name))} is given twice${first}. Join the two, or rename one.`;
}

/** Each mention whose name came up before, with the first mention of that name. */
export function* repeatsIn(mentions: readonly Mention[]): Generator<[Mention, Mention]> {
  const firsts = new Map<string, Mention>();
  for (const mention of mentions) {
    const first = firsts.get(nameKey(mention.name));
    if (first) yield [mention, first];
    else firsts.set(nameKey(mention.name), mention);
  }
}

export function tooLarge(file: string): InputError {
  const megabytes = LIMITS.ruleFileBytes / 2 ** 20;
  return new InputError(
    `${printable(file)} is too large: a rule file has at most ${megabytes} MB.`,
  );
}

const MOST_PROBLEMS = 1000;
const MOST_LINES_SHOWN = 5;

/** Gathers a file's problems, so that all of them can be reported at once. */
export class Problems {
  /** What is wrong with each pair, without the advice on editing the file. */
  readonly causes: { readonly pair: Pair; readonly cause: string }[] = [];
  private readonly found = new Map<string, Problem>();
  private readonly recurrences = new Map<string, Set<number>>();

  constructor(readonly file?: string) {}

  get any(): boolean {
    return this.found.size > 0;
  }

  add(line: number, message: string, pair?: Pair, code?: Problem['code']): void {
    if (this.found.size === MOST_PROBLEMS) {
      this.stop(line, `Checking stops here, after ${grouped(MOST_PROBLEMS)} problems.`);
    }
    this.record({ line, message, ...(pair && { pair }), ...(code && { code }) });
  }

  addForPair(line: number, pair: Pair, cause: string, advice?: string): void {
    this.causes.push({ pair, cause: printable(cause) });
    this.add(line, advice ? `${cause} ${advice}` : cause, pair);
  }

  /** For a mistake that every record is likely to repeat. It is reported once, with its lines. */
  addRecurring(line: number, message: string): void {
    const lines = this.recurrences.get(printable(message)) ?? new Set();
    if (lines.size === 0) this.add(line, message);
    this.recurrences.set(printable(message), lines.add(line));
  }

  /** For a fatal problem: throws it, with those found so far. */
  stop(line: number, message: string, code?: Problem['code']): never {
    this.record({ line, message, ...(code && { code }) });
    throw this.toError();
  }

  toError(): RulesError {
    const inOrder = [...this.found.values()].sort((a, b) => a.line - b.line);
    return new RulesError(
      inOrder.map((problem) => this.withRecurrences(problem)),
      this.file,
    );
  }

  private withRecurrences(problem: Problem): Problem {
    const { line, message } = problem;
    const others = [...(this.recurrences.get(message) ?? [])].slice(1);
    if (others.length === 0) return problem;
    const where =
      others.length > MOST_LINES_SHOWN
        ? counted(others.length, 'more line')
        : `${others.length > 1 ? 'lines' : 'line'} ${listed(others.map(String))}`;
    return { line, message: `${message} It is also on ${where}.` };
  }

  private record(problem: Problem): void {
    const { line, message } = problem;
    this.found.set(`${line} ${message}`, { ...problem, message: printable(message) });
  }
}
