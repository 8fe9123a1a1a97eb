import type { Payoffs } from './payoffs.js';
import { BOTH, Prediction, type History, type Predictor, type Whose } from './prediction.js';

/** What a Markov model conditions on. */
export interface Context {
  readonly name: string;
  /** Throws that follow the same key are counted together. */
  readonly key: (history: History, size: number) => number;
  /** If given, a side's next throw is counted as an offset from this gesture. */
  readonly origin?: (history: History, side: Whose) => number;
}

const always = () => 0;
const ownLast = (history: History, side: Whose) => history[side][0];

/** The last throw, the last two and so on, of one side or of both. */
export function lastThrowContexts(watched: Whose | 'both', longest: number): Context[] {
  return Array.from({ length: longest }, (_, at) => lastThrows(watched, at + 1));
}

function lastThrows(watched: Whose | 'both', length: number): Context {
  return {
    name: `last ${length} of ${watched}`,
    key(history, size) {
      let key = 0;
      for (let age = 0; age < length; age++) key = key * size * size + history[watched][age];
      return key;
    },
  };
}

function periodic(period: number): Context {
  return {
    name: `steps on a beat of ${period}`,
    key: ({ throws }) => throws % period,
    origin: ownLast,
  };
}

// In a cycle, the gap between two gestures says who won, and a step is "one up" or "one down".
const gap = (history: History) => history.step(history.mine[0], history.theirs[0]);
const theirStep = (history: History) => history.step(history.theirs[1], history.theirs[0]);

export const OVERALL: Context = { name: 'overall', key: always };

/** Rotation-invariant contexts, in which a habit shows sooner: it is the same from any gesture. */
export const RELATIVE_CONTEXTS: readonly Context[] = [
  { name: 'steps', key: always, origin: ownLast },
  { name: 'steps by gap', key: gap, origin: ownLast },
  {
    name: 'steps by gap and step',
    key: (history, size) => gap(history) * size + theirStep(history),
    origin: ownLast,
  },
  {
    name: 'steps from the other',
    key: always,
    origin: (history, side) => history[side === 'mine' ? 'theirs' : 'mine'][0],
  },
  { name: 'steps from the sum', key: always, origin: ({ mine, theirs }) => mine[0] + theirs[0] },
  periodic(2),
  periodic(3),
];

/** Each side is counted twice: without decay, and with a decay whenever the context recurs. */
const TALLIES = BOTH.flatMap((side) => [
  { side, span: 'ever', decay: 1 },
  { side, span: 'lately', decay: 0.85 },
]);
const SMOOTHING = 2;
/** Smaller counts are dropped, which keeps the predictions of a large game sparse and quick. */
const MIN_COUNT = 0.01;

/** Bounds memory: beyond this many counts for each tally, the oldest key is evicted. */
const MAX_COUNTS = 50_000;

/** Predicts that each side will throw what it threw before in the same context. */
export class MarkovModel implements Predictor {
  readonly predictions: readonly Prediction[];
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
    this.predictions = TALLIES.map(
      ({ side, span }) => new Prediction(`${context.name}: ${side} ${span}`, payoffs),
    );
  }

  undecayed(side: Whose): Prediction {
    return this.predictions[TALLIES.findIndex((tally) => tally.side === side && tally.decay === 1)];
  }

  update(history: History): void {
    if (this.row) this.count(this.row, history);
    this.row = this.rowFor(this.context.key(history, this.size));
    this.predict(this.row, history);
  }

  private count(row: Float32Array, history: History): void {
    const { size } = this;
    TALLIES.forEach(({ side, decay }, tally) => {
      const start = tally * size;
      for (let at = start; at < start + size; at++) {
        row[at] = row[at] > MIN_COUNT ? row[at] * decay : 0;
      }
      row[start + history.step(this.origins[tally], history[side][0])]++;
    });
  }

  private predict(row: Float32Array, history: History): void {
    const { size } = this;
    this.predictions.forEach((prediction, tally) => {
      const origin = (this.context.origin?.(history, TALLIES[tally].side) ?? 0) % size;
      this.origins[tally] = origin;
      for (let step = 0, gesture = origin; step < size; step++, gesture++) {
        prediction.probabilities[gesture < size ? gesture : gesture - size] =
          row[tally * size + step];
      }
      prediction.finalize(SMOOTHING);
    });
  }

  private rowFor(key: number): Float32Array {
    let row = this.rows.get(key);
    if (row) return row;
    if (this.rows.size < Math.max(this.size, MAX_COUNTS / this.size)) {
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

/** Copies whichever of several models is most confident now. Update it after them. */
export class MostConfident implements Predictor {
  readonly predictions: readonly Prediction[];
  private readonly candidates: readonly (readonly Prediction[])[];

  constructor(name: string, models: readonly MarkovModel[], payoffs: Payoffs) {
    this.predictions = BOTH.map(
      (side) => new Prediction(`most confident of ${name}: ${side}`, payoffs),
    );
    this.candidates = BOTH.map((side) => models.map((model) => model.undecayed(side)));
  }

  update(): void {
    this.predictions.forEach((prediction, side) => {
      const best = this.candidates[side].reduce((one, other) =>
        other.confidence > one.confidence ? other : one,
      );
      prediction.probabilities.set(best.probabilities);
      prediction.finalize();
    });
  }
}
