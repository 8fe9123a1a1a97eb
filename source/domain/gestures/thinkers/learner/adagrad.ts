export interface LearningSettings {
  /** The learning rate. */
  readonly rate: number;
  /** Where each weight's sum of squared gradients starts. More makes the early steps smaller. */
  readonly initialAccumulator: number;
  /** At each step, those sums are multiplied by this. */
  readonly decay: number;
}

/** Avoids dividing by zero for a feature that is always 0. */
const EPSILON = 1e-6;

/** Weights that are learnt one step at a time, by AdaGrad with decay. */
export class AdaGradWeights {
  readonly values: Float64Array;
  private readonly squaredGradients: Float64Array;

  constructor(
    start: readonly number[],
    private readonly settings: LearningSettings,
  ) {
    this.values = Float64Array.from(start);
    this.squaredGradients = new Float64Array(start.length).fill(settings.initialAccumulator);
  }

  step(at: number, gradient: number): void {
    const { values, squaredGradients, settings } = this;
    squaredGradients[at] = settings.decay * squaredGradients[at] + gradient * gradient + EPSILON;
    values[at] += (settings.rate * gradient) / Math.sqrt(squaredGradients[at]);
  }
}
