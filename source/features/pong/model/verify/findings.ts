/** How many of each kind of finding are shown. */
export const EXAMPLES = 5;

/** A piece of the listing, and the line on which it starts. */
export interface Excerpt {
  readonly line: number;
  readonly text: string;
}

/** Ways to write a legal game that a grader's exact comparison would refuse. */
export type FormatProblem =
  'trailing-space' | 'spacing' | 'letter-case' | 'other-text' | 'shared-line';

/** An exact count of one kind of finding, with the first few. */
export class Occurrences<Example = Excerpt> {
  count = 0;
  readonly examples: Example[] = [];

  constructor(readonly mostExamples = EXAMPLES) {}

  add(example: Example): void {
    if (this.count++ < this.mostExamples) this.examples.push(example);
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

  skip(excerpt: Excerpt): void {
    if (excerpt.text.trim() === '' || excerpt.line === this.lastSkippedLine) return;
    this.lastSkippedLine = excerpt.line;
    this.skipped.add(excerpt);
  }

  addFormatProblems(problems: readonly FormatProblem[], excerpt: Excerpt): void {
    if (problems.length > 0) this.misformatted++;
    for (const problem of problems) {
      let occurrences = this.formatProblems.get(problem);
      if (!occurrences) this.formatProblems.set(problem, (occurrences = new Occurrences()));
      occurrences.add(excerpt);
    }
  }
}
