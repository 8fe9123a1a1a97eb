import { InputError } from '../errors.js';
import { counted, printable } from '../words.js';

export interface Problem {
  /** Counted from 1. */
  readonly line: number;
  /** What is wrong and how to mend it, in one line. */
  readonly message: string;
}

/** A rule file that gives no game. The message lists every problem, one a line. */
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

function describe({ line, message }: Problem): string {
  return `Line ${line}: ${message}`;
}
