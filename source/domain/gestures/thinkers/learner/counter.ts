import type { Context } from './contexts.js';
import { Guess, type Predictor } from './guess.js';
import { type History, type Side, SIDES } from './history.js';
import type { Payoffs } from './payoffs.js';

/** Each side is counted twice: for good, and fading by 15% whenever the context comes round. */
const TALLIES = SIDES.flatMap((side) => [
  { side, span: 'ever', memory: 1 },
  { side, span: 'lately', memory: 0.85 },
]);
const DOUBT = 2;
/** Smaller counts are dropped, which keeps the guesses of a large game sparse and quick. */
const FORGOTTEN = 0.01;

/** Bounds memory: a counter holds this many counts a tally, and drops its oldest key for more. */
const MOST_COUNTS = 50_000;

/** Guesses that each side will throw what it threw before in the same context. */
export class Counter implements Predictor {
  readonly guesses: readonly Guess[];
  /** For each key, the tallies one after another. */
  private readonly rows = new Map<number, Float32Array>();
  private readonly size: number;
  private readonly origins = TALLIES.map(() => 0);
  private row: Float32Array | undefined;

  constructor(
    private readonly context: Context,
    payoffs: Payoffs,
  ) {
    this.size = payoffs.size;
    this.guesses = TALLIES.map(
      ({ side, span }) => new Guess(`${context.name}: ${side} ${span}`, payoffs),
    );
  }

  unfaded(side: Side): Guess {
    return this.guesses[TALLIES.findIndex((tally) => tally.side === side && tally.memory === 1)];
  }

  update(history: History): void {
    if (this.row) this.count(this.row, history);
    this.row = this.rowFor(this.context.key(history, this.size));
    this.guess(this.row, history);
  }

  private count(row: Float32Array, history: History): void {
    const { size } = this;
    TALLIES.forEach(({ side, memory }, tally) => {
      const start = tally * size;
      for (let at = start; at < start + size; at++) {
        row[at] = row[at] > FORGOTTEN ? row[at] * memory : 0;
      }
      row[start + history.step(this.origins[tally], history[side][0])]++;
    });
  }

  private guess(row: Float32Array, history: History): void {
    const { size } = this;
    this.guesses.forEach((guess, tally) => {
      const origin = (this.context.origin?.(history, TALLIES[tally].side) ?? 0) % size;
      this.origins[tally] = origin;
      for (let step = 0, gesture = origin; step < size; step++, gesture++) {
        guess.odds[gesture < size ? gesture : gesture - size] = row[tally * size + step];
      }
      guess.settle(DOUBT);
    });
  }

  private rowFor(key: number): Float32Array {
    let row = this.rows.get(key);
    if (row) return row;
    if (this.rows.size < Math.max(this.size, MOST_COUNTS / this.size)) {
      row = new Float32Array(TALLIES.length * this.size);
    } else {
      const [[oldestKey, oldestRow]] = this.rows;
      this.rows.delete(oldestKey);
      row = oldestRow.fill(0);
    }
    this.rows.set(key, row);
    return row;
  }
}
