// A bot's time in one match. All times are in milliseconds.

const DEFAULT_SECONDS = 1;
/** A first throw includes starting up. */
const START_UP = 10_000;
/** Kaggle's remainingOverageTime. */
const OVERAGE = 60_000;

export class Clock {
  throws = 0;
  spent = 0;

  private constructor(
    private readonly first: number,
    private readonly each: number,
    /** What is left of the reserve that a late throw draws on. */
    public overage: number,
    private readonly hasOverage = overage > 0,
  ) {}

  /** One late throw is a forfeit. */
  static strict(seconds = DEFAULT_SECONDS): Clock {
    return new Clock(Math.max(START_UP, 1000 * seconds), 1000 * seconds, 0);
  }

  /** As on Kaggle. */
  static withOverage(): Clock {
    return new Clock(1000 * DEFAULT_SECONDS, 1000 * DEFAULT_SECONDS, OVERAGE);
  }

  /** For the next throw. */
  get limit(): number {
    return (this.throws === 0 ? this.first : this.each) + this.overage;
  }

  get isInOverage(): boolean {
    return this.hasOverage && this.overage < OVERAGE;
  }

  /** To follow "was too slow, ". */
  get lateness(): string {
    return this.hasOverage
      ? `and used up its ${OVERAGE / 1000} s beyond ${this.each / 1000} s a throw`
      : `with no throw in ${this.limit / 1000} s`;
  }

  charge(time: number): void {
    this.overage = Math.max(0, Math.min(this.overage, this.limit - time));
    this.throws++;
    this.spent += time;
  }
}
