export const SIDES = ['theirs', 'mine'] as const;
export type Side = (typeof SIDES)[number];

/** How many throws back the learner can look. */
export const REACH = 1024;

/** The recent throws, newest first: `theirs[0]` is their last gesture. */
export class History {
  readonly theirs = new Uint16Array(REACH);
  readonly mine = new Uint16Array(REACH);
  /** Both gestures of a throw as one number. */
  readonly both = new Uint16Array(REACH);
  throws = 0;

  constructor(private readonly size: number) {}

  add(mine: number, theirs: number): void {
    this.theirs.copyWithin(1, 0)[0] = theirs;
    this.mine.copyWithin(1, 0)[0] = mine;
    this.both.copyWithin(1, 0)[0] = mine * this.size + theirs;
    this.throws++;
  }

  /** How many places on `to` is from `from` in the list of gestures, wrapping round. */
  step(from: number, to: number): number {
    return (to - from + this.size) % this.size;
  }
}
