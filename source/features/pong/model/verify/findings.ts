/** How many of each kind of finding are shown. */
export const EXAMPLES = 5;

/** A piece of the listing, and the line on which it starts. */
export interface Excerpt {
  readonly line: number;
  readonly text: string;
}

/** Ways to write a legal game that a grader's exact comparison would refuse. */
export type FormatProblem =
  'trailing-space' | 'spacing' | 'letter-case' | 'other-text' | 'shared-line' | StrictProblem;

/** These count only where a program must print a game a line, and nothing else. */
type StrictProblem = 'list' | 'other-line';

/** A line that is wrong, and the index of the game that belongs in its place, if that is known. */
export interface WrongLine extends Excerpt {
  readonly index?: bigint;
}

const TURN_WITHOUT_SPACE = /[12]:[^\s:]+?(?=[12]:|$)/g;
const WELL_SPACED = /^Team [12] Wins: (?:[12]:[^\s:]+ )*$/;

/** Whether these turns differ in their team at most. */
export const isOnePlay = (turns: readonly string[]) =>
  turns.every((turn) => turn.slice(1) === turns[0].slice(1));

/** An exact count of one kind of finding, with the first few. */
export class Occurrences<Example = Excerpt> {
  count = 0;
  readonly examples: Example[] = [];

  constructor(readonly mostExamples = EXAMPLES) {}

  add(example: Example): void {
    // A copy, because a slice of a string keeps the whole string in memory.
    if (this.count++ < this.mostExamples) this.examples.push(structuredClone(example));
  }
}

/** What has been found in a listing so far. */
export class Findings {
  /** Different legal games. */
  found = 0;
  /** Whether they have come in listing order from the first on. */
  inOrder = true;
  /** The indexes of the 1st, 2nd, 4th, 8th and so on of them. */
  readonly someIndexes: bigint[] = [];
  readonly repeats: Occurrences;
  readonly illegal: Occurrences<Excerpt & { readonly reason: string }>;
  /** Segments with any format problem; one segment can have several. */
  misformatted = 0;
  readonly formatProblems = new Map<FormatProblem, Occurrences>();
  /** Text that does not look like a game, such as a prompt. */
  readonly skipped = new Occurrences();
  /** The first that is illegal or a repeat, and the first with a format problem. */
  firstWrong: (WrongLine & { readonly reason: string }) | undefined;
  firstMisformatted: (WrongLine & { readonly problem: FormatProblem }) | undefined;
  /** The turns that lack their space, while that is all that is wrong, and with one play only. */
  unspacedTurns: Set<string> | undefined = new Set();
  private lastSkippedLine = 0;

  /** `mostExamples` is for the repeated and the illegal lines. */
  constructor(mostExamples = EXAMPLES) {
    this.repeats = new Occurrences(mostExamples);
    this.illegal = new Occurrences(mostExamples);
  }

  addGame(index: number | bigint): void {
    if (Number(index) !== this.found++) this.inOrder = false;
    if ((this.found & (this.found - 1)) === 0) this.someIndexes.push(BigInt(index));
  }

  addIllegal(excerpt: Excerpt, reason: string): void {
    this.illegal.add({ ...excerpt, reason });
    this.addWrong(excerpt, reason);
  }

  addRepeat({ line, text }: Excerpt): void {
    this.repeats.add({ line, text });
    this.addWrong({ line, text }, 'an earlier line has this game already');
  }

  skip(excerpt: Excerpt): void {
    if (excerpt.text.trim() === '' || excerpt.line === this.lastSkippedLine) return;
    this.lastSkippedLine = excerpt.line;
    this.skipped.add(excerpt);
  }

  addFormatProblems(
    problems: readonly FormatProblem[],
    excerpt: Excerpt,
    game: number | bigint = this.found,
  ): void {
    if (problems.length === 0) return;
    this.misformatted++;
    this.firstMisformatted ??= structuredClone({
      ...excerpt,
      problem: problems[0],
      index: BigInt(game),
    });
    this.findUnspacedTurns(excerpt.text);
    for (const problem of problems) {
      let occurrences = this.formatProblems.get(problem);
      if (!occurrences) this.formatProblems.set(problem, (occurrences = new Occurrences()));
      occurrences.add(excerpt);
    }
  }

  private addWrong(excerpt: Excerpt, reason: string): void {
    if (this.firstWrong) return;
    const index = this.inOrder ? BigInt(this.found) : undefined;
    this.firstWrong = structuredClone({ ...excerpt, reason, index });
  }

  private findUnspacedTurns(text: string): void {
    const turns = this.unspacedTurns;
    if (!turns) return;
    const spaced = text.replace(TURN_WITHOUT_SPACE, (turn) => (turns.add(turn), `${turn} `));
    if (spaced === text || !isOnePlay([...turns]) || !WELL_SPACED.test(spaced))
      this.unspacedTurns = undefined;
  }
}
