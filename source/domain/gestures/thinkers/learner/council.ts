import { addScaled, clear, dot, normalize, softmax, type Vector } from './vectors.js';

const MEMORY = 0.997;
/** A point of score multiplies a plan's share by e to this power. */
const SHARPNESS = 1.5;

/** Odds for my next throw, which are read afresh at every call, and the points they start with. */
interface Plan {
  readonly odds: Vector;
  readonly lead?: number;
}

/** Blends plans by what each would have won so far: the Hedge algorithm again. */
export class Council {
  private readonly scores: Float64Array;
  private readonly shares: Float64Array;

  constructor(private readonly plans: readonly Plan[]) {
    this.scores = Float64Array.from(plans, ({ lead = 0 }) => lead);
    this.shares = new Float64Array(plans.length);
  }

  /** `gains` is what each gesture would have won in this throw. */
  score(gains: Vector): void {
    this.plans.forEach(({ odds }, at) => {
      this.scores[at] = MEMORY * this.scores[at] + dot(odds, gains);
    });
  }

  /** Fills `blend` with the odds that the plans agree on. */
  decide(blend: Vector): void {
    softmax(this.shares, this.scores, SHARPNESS);
    clear(blend);
    this.plans.forEach(({ odds }, at) => addScaled(blend, odds, this.shares[at]));
    // A panel has no advice before the first throw.
    normalize(blend);
  }
}
