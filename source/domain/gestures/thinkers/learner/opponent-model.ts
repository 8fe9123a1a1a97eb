// The strongest bots score many experts and follow the leader. That is nearly deterministic, so
// scoring the same experts from their side predicts what they will throw.
import { dot } from '#domain/sum.js';
import { AdaGradWeights } from './adagrad.js';
import type { Payoffs } from './payoffs.js';
import { Prediction, type History } from './prediction.js';
import type { MatchLimits, Predictors } from './predictors.js';
import { addScaled, argmax, softmax, type Vector } from './vectors.js';

/** Nearly every such bot uses the longest history match, and many use short or recent ones too. */
const LONGEST: MatchLimits = {};
const OTHER_SEARCHES: readonly MatchLimits[] = [
  ...[1, 2, 4].map((longest) => ({ longest })),
  ...[10, 100].map((within) => ({ within })),
];

/** An expert's next score, after a throw that its pick won (1), tied (0) or lost (-1). */
type ScoringRule = (score: number, outcome: number) => number;

function decayed(decay: number): ScoringRule {
  return (score, outcome) => decay * score + outcome;
}
const tiesCost: ScoringRule = (score, outcome) => 0.85 * score + [-0.65, -0.35, 1][outcome + 1];
const resetOnLoss: ScoringRule = (score, outcome) => (outcome < 0 ? 0 : score + outcome);
const RULES = [...[0.5, 0.8, 0.9, 0.95, 1].map(decayed), tiesCost, resetOnLoss];

/**
 * Predicts their throw in two ways: as the pick of one of many experts, and as the pick of one of
 * several selectors, each of which follows the best of the commonest experts by its own rule.
 */
export class OpponentModel {
  readonly predictions: readonly Prediction[];
  private readonly commonExperts: Picks;
  private readonly allExperts: Picks;
  private readonly selected: Picks;
  private readonly theirSelectors: readonly FollowTheLeader[];
  /** The same from my side, for a bot that assumes I play as it does and counters that. */
  private readonly mySelectors: readonly FollowTheLeader[];
  private readonly gates: readonly Gate[];

  constructor(
    private readonly history: History,
    private readonly predictors: Predictors,
    private readonly payoffs: Payoffs,
  ) {
    const common = this.picksAfter(LONGEST).length;
    const all = common + this.otherPicks().length;
    const selectors = 2 * RULES.length;
    this.commonExperts = new Picks(common, payoffs);
    this.allExperts = new Picks(all, payoffs);
    this.selected = new Picks(selectors, payoffs);
    this.theirSelectors = RULES.map(
      (rule) => new FollowTheLeader(this.commonExperts.gestures, rule),
    );
    this.mySelectors = RULES.map((rule) => new FollowTheLeader(this.commonExperts.gestures, rule));
    this.gates = [
      new Gate(this.allExperts.gestures, (at) => at % all < common, payoffs),
      new Gate(this.selected.gestures, (at) => at < selectors, payoffs),
    ];
    this.predictions = this.gates.map(({ prediction }) => prediction);
  }

  /** Call it when the predictors have seen the last throw. */
  predict(): void {
    const common = this.picksAfter(LONGEST);
    this.commonExperts.set(common);
    this.allExperts.set([...common, ...this.otherPicks()]);
    this.selected.set([
      ...this.theirSelectors.map(({ pick }) => pick),
      ...this.mySelectors.map(({ pick }) => this.payoffs.bestResponse[pick]),
    ]);
    for (const gate of this.gates) gate.predict();
  }

  learn(mine: number, theirs: number): void {
    const [outcomes, myOutcomes] = [mine, theirs].map((thrown) =>
      this.payoffs.against[thrown].map(Math.sign),
    );
    const thrown = this.payoffs.vector();
    thrown[theirs] = 1;
    for (const gate of this.gates) gate.learn({ outcomes, thrown });
    for (const selector of this.theirSelectors) selector.score(outcomes);
    for (const selector of this.mySelectors) selector.score(myOutcomes);
  }

  /**
   * For each history match: what beats my next throw there, and what beats my response to theirs.
   */
  private picksAfter(search: MatchLimits): number[] {
    const { bestResponse } = this.payoffs;
    const { mine, theirs } = this.history;
    const picks = [];
    for (const matcher of this.predictors.matchers) {
      const age = matcher.find(search) ?? 0;
      picks.push(bestResponse[mine[age]], bestResponse[bestResponse[theirs[age]]]);
    }
    return picks;
  }

  private otherPicks(): number[] {
    const picks = [];
    for (const search of OTHER_SEARCHES) picks.push(...this.picksAfter(search));
    for (const { likeliest } of this.predictors.short)
      picks.push(this.payoffs.bestResponse[likeliest]);
    return picks;
  }
}

/** Some picks, the best responses to them, and the best responses to those. */
class Picks {
  readonly gestures: Uint16Array;

  constructor(
    private readonly count: number,
    private readonly payoffs: Payoffs,
  ) {
    this.gestures = new Uint16Array(3 * count);
  }

  set(picks: readonly number[]): void {
    const { gestures, count } = this;
    const { bestResponse } = this.payoffs;
    gestures.set(picks);
    for (let at = count; at < gestures.length; at++)
      gestures[at] = bestResponse[gestures[at - count]];
  }
}

/** Follows the first expert with the best score. */
class FollowTheLeader {
  private readonly scores: Vector;

  constructor(
    private readonly picks: Uint16Array,
    private readonly rule: ScoringRule,
  ) {
    this.scores = new Float64Array(picks.length);
  }

  get pick(): number {
    return this.picks[argmax(this.scores)];
  }

  score(outcomes: Vector): void {
    const { scores, picks, rule } = this;
    for (let at = 0; at < picks.length; at++) scores[at] = rule(scores[at], outcomes[picks[at]]);
  }
}

/** What each gesture would have done in the last throw. */
interface Results {
  /** Against my gesture: 1, 0 or -1. */
  readonly outcomes: Vector;
  /** 1 for the gesture that they threw, and else 0. */
  readonly thrown: Vector;
}

/** The exponentially decayed sums of each expert's results, and their initial weights. */
const TRACES: readonly { of: keyof Results; decay: number; weight: number }[] = [
  { of: 'outcomes', decay: 0.5, weight: 0.4 },
  { of: 'outcomes', decay: 0.8, weight: 0.5 },
  { of: 'outcomes', decay: 0.95, weight: 0.6 },
  { of: 'outcomes', decay: 0.99, weight: 0.2 },
  { of: 'thrown', decay: 0.3, weight: 0.1 },
  { of: 'thrown', decay: 0.8, weight: 0.3 },
  { of: 'thrown', decay: 0.95, weight: 0.2 },
];
const WEIGHT_LEARNING = { rate: 0.2, initialAccumulator: 1, decay: 1 };
const BIAS_LEARNING = { rate: 0.7, initialAccumulator: 0.1, decay: 1 };
/** Added to a throw's probability in the gradient, so that a random throw has a bounded effect. */
const NOISE = 0.25;

/**
 * The gate of a mixture of experts: it predicts which expert they will follow. An expert's share is
 * the softmax of its bias plus its weighted traces. Both are learnt from their throws: the biases
 * find which experts they have, and the weights how they score them.
 */
class Gate {
  readonly prediction: Prediction;
  private readonly weights = new AdaGradWeights(
    TRACES.map(({ weight }) => weight),
    WEIGHT_LEARNING,
  );
  private readonly biases: AdaGradWeights;
  private readonly traces: readonly Vector[];
  private readonly shares: Vector;
  private readonly gradients: Vector;

  /** An expert for whose index `isLikely` holds starts with more bias. */
  constructor(
    private readonly picks: Uint16Array,
    isLikely: (expert: number) => boolean,
    payoffs: Payoffs,
  ) {
    this.prediction = new Prediction('gate', payoffs);
    this.biases = new AdaGradWeights(
      Array.from(picks, (_, at) => Number(isLikely(at))),
      BIAS_LEARNING,
    );
    this.traces = TRACES.map(() => new Float64Array(picks.length));
    this.shares = new Float64Array(picks.length);
    this.gradients = new Float64Array(picks.length);
  }

  predict(): void {
    const { picks, shares, prediction } = this;
    shares.set(this.biases.values);
    this.traces.forEach((trace, at) => addScaled(shares, trace, this.weights.values[at]));
    softmax(shares, shares);
    prediction.reset();
    for (let at = 0; at < picks.length; at++) prediction.probabilities[picks[at]] += shares[at];
    prediction.finalize();
  }

  /** The picks must still be as they were at `predict`. */
  learn(results: Results): void {
    const { picks, shares, gradients, biases } = this;
    const { thrown } = results;
    const expected = dot(this.prediction.probabilities, thrown);
    for (let at = 0; at < picks.length; at++) {
      gradients[at] = (shares[at] * (thrown[picks[at]] - expected)) / (expected + NOISE);
      biases.step(at, gradients[at]);
    }
    TRACES.forEach(({ of, decay }, which) => {
      const trace = this.traces[which];
      const result = results[of];
      this.weights.step(which, dot(trace, gradients));
      // This gives traces of every decay the same variance.
      const scale = Math.sqrt(1 - decay * decay);
      for (let at = 0; at < picks.length; at++)
        trace[at] = decay * trace[at] + scale * result[picks[at]];
    });
  }
}
