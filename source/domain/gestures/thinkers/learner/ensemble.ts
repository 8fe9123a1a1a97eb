import { OpponentModel } from './opponent-model.js';
import type { Payoffs } from './payoffs.js';
import { History, Prediction, type Predictor } from './prediction.js';
import { isThreeCycle, predictorsFor, Reactions } from './predictors.js';

const LEVELS = 3;

/**
 * Six experts for each prediction, each of which picks a gesture. Two trust the prediction: one
 * beats its likeliest gesture, and one plays the best response. The others respond to those picks,
 * and then to those responses: level-k reasoning, as in the bot Iocaine Powder.
 */
class Experts {
  /** An expert whose prediction is empty abstains, by picking one past the last gesture. */
  readonly picks: Uint16Array;

  constructor(
    private readonly predictions: readonly Prediction[],
    private readonly payoffs: Payoffs,
  ) {
    this.picks = new Uint16Array(2 * LEVELS * predictions.length).fill(payoffs.size);
  }

  pick(): void {
    const { bestResponse, size } = this.payoffs;
    let expert = 0;
    for (const { likeliest, bestResponse: response, confidence } of this.predictions) {
      const isBlank = confidence === 0;
      for (
        let level = 0, one = bestResponse[likeliest], other = response;
        level < LEVELS;
        level++
      ) {
        this.picks[expert++] = isBlank ? size : one;
        this.picks[expert++] = isBlank ? size : other;
        one = bestResponse[one];
        other = bestResponse[other];
      }
    }
  }
}

/** An expert this many points behind the leader has no weight. */
const CUTOFF = 8;

/** In proportion to (1 - behind/8)^8, a fast approximation of exp(-behind). */
function weightOf(behind: number): number {
  const slack = CUTOFF - behind;
  // Twice max(slack, 0), with no branch for the processor to mispredict.
  const base = slack + Math.abs(slack);
  const fourth = base * base * (base * base);
  return fourth * fourth;
}

/** The experts' weighted vote, in which a point of score multiplies a weight by e (Hedge). */
class WeightedVote {
  readonly prediction: Prediction;
  private readonly scores: Float64Array;
  /** A number for each gesture, and one more for experts that abstain. */
  private readonly byPick: Float64Array;

  /** After each throw, scores are multiplied by `decay`. */
  constructor(
    name: string,
    private readonly experts: Experts,
    private readonly decay: number,
    private readonly payoffs: Payoffs,
  ) {
    this.prediction = new Prediction(`${name} ${decay}`, payoffs);
    this.scores = new Float64Array(experts.picks.length);
    this.byPick = new Float64Array(payoffs.size + 1);
  }

  /** Credits each expert with what its pick would have won against `thrown`, over `scale`. */
  score(thrown: number, scale: number): void {
    const { scores, decay, byPick: gains } = this;
    const { picks } = this.experts;
    this.payoffs.against[thrown].forEach((gain, gesture) => (gains[gesture] = gain / scale));
    gains[this.payoffs.size] = 0;
    for (let expert = 0; expert < picks.length; expert++) {
      scores[expert] = decay * scores[expert] + gains[picks[expert]];
    }
  }

  count(): void {
    const { scores, prediction, byPick: weights } = this;
    const { picks } = this.experts;
    const { size } = this.payoffs;
    let top = -Infinity;
    for (let expert = 0; expert < picks.length; expert++) {
      if (scores[expert] > top && picks[expert] < size) top = scores[expert];
    }
    weights.fill(0);
    for (let expert = 0; expert < picks.length; expert++) {
      weights[picks[expert]] += weightOf(top - scores[expert]);
    }
    for (let gesture = 0; gesture < size; gesture++)
      prediction.probabilities[gesture] = weights[gesture];
    prediction.finalize();
  }
}

const MY_DECAYS = [1, 0.98, 0.92, 0.7];
const THEIR_DECAYS = [1, 0.95];

/** All the predictors, the votes of both sides' experts on them, and the opponent model. */
export class Ensemble {
  /** What the predictors expect of either side. */
  readonly predictions: readonly Prediction[];
  /** What they would throw if they followed the experts who do best against me. */
  readonly theirChoices: readonly Prediction[];
  /** What the experts who do best against them would have me throw. */
  readonly myChoices: readonly Prediction[];
  readonly opponent: OpponentModel;
  /** Only in a three-gesture cycle. */
  readonly reactions: Reactions | undefined;

  private readonly history: History;
  private readonly predictors: readonly Predictor[];
  private readonly theirExperts: Experts;
  private readonly theirVotes: readonly WeightedVote[];
  private readonly myExperts: Experts;
  private readonly myVotes: readonly WeightedVote[];

  constructor(payoffs: Payoffs) {
    this.history = new History(payoffs.size);
    const predictors = predictorsFor(payoffs);
    this.predictors = predictors.all;
    this.predictions = this.predictors.flatMap(({ predictions }) => predictions);
    this.opponent = new OpponentModel(this.history, predictors, payoffs);
    this.reactions = isThreeCycle(payoffs) ? new Reactions(payoffs) : undefined;

    this.theirExperts = new Experts(this.predictions, payoffs);
    this.theirVotes = THEIR_DECAYS.map(
      (decay) => new WeightedVote('their vote', this.theirExperts, decay, payoffs),
    );
    this.theirChoices = this.theirVotes.map(({ prediction }) => prediction);

    this.myExperts = new Experts([...this.predictions, ...this.theirChoices], payoffs);
    this.myVotes = MY_DECAYS.map(
      (decay) => new WeightedVote('my vote', this.myExperts, decay, payoffs),
    );
    this.myChoices = this.myVotes.map(({ prediction }) => prediction);
  }

  /** The predictions that have pretrained weights. */
  get all(): Prediction[] {
    return [
      ...this.predictions,
      ...this.theirChoices,
      ...this.myChoices,
      ...(this.reactions?.predictions ?? []),
    ];
  }

  /** `scale` is the payoff that counts as one point of an expert's score. */
  observe(mine: number, theirs: number, scale = 1): void {
    for (const vote of this.theirVotes) vote.score(mine, scale);
    for (const vote of this.myVotes) vote.score(theirs, scale);
    this.opponent.learn(mine, theirs);

    this.history.add(mine, theirs);
    for (const predictor of this.predictors) predictor.update(this.history);
    this.reactions?.update(this.history);

    this.opponent.predict();
    this.theirExperts.pick();
    for (const vote of this.theirVotes) vote.count();
    this.myExperts.pick();
    for (const vote of this.myVotes) vote.count();
  }
}
