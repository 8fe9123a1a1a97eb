/** How many of each kind of finding are shown. */
export const EXAMPLES = 5;

/** A piece of the listing, and the line on which it starts. */
export interface Entry {
  readonly line: number;
  readonly text: string;
}

/** An exact count of one kind of finding, with the first few. */
export class Findings<Example = Entry> {
  count = 0;
  readonly examples: Example[] = [];

  add(example: Example): void {
    if (this.count++ < EXAMPLES) this.examples.push(example);
  }
}
