import type { GestureGame } from '#domain/gestures/game.js';
import { bestMixOf } from '#domain/gestures/solver/equilibrium.js';
import type { Random } from '#domain/random.js';
import { dot } from '#domain/sum.js';
import type { Thinker } from '../thinker.js';
import { Ensemble } from './ensemble.js';
import { Payoffs } from './payoffs.js';
import pretraining from './pretrained.json' with { type: 'json' };
import { regressionsFor, type PretrainedWeights, type Regression } from './regression.js';
import { addScaled, argmax, clear, normalize, softmax, type Vector } from './vectors.js';

/** Of the softmax response: a gesture that gains 0.02 less a throw is e times less likely. */
const INVERSE_TEMPERATURE = 50;
/** The stacked regression's initial score in Hedge, as it is usually the best strategy. */
const STACKED_PRIOR = 8;
/** How quickly the scale falls back after a throw with large payoffs. */
const SCALE_DECAY = 0.95;

/**
 * After every throw:
 *
 * 1. the Ensemble predicts both sides' next gestures in many ways, and models how they choose;
 * 2. Regressions weigh all that into forecasts of their gesture, and each gets a softmax response;
 * 3. Hedge blends those responses, the experts' votes and the equilibrium;
 * 4. the RiskBudget limits how far that blend may deviate from the equilibrium.
 */
export class Learner implements Thinker {
  /** The probability of each gesture in the next throw. */
  readonly mix: Vector;

  private readonly payoffs: Payoffs;
  private readonly equilibrium: Vector;
  private readonly ensemble: Ensemble;
  private readonly regressions: readonly Regression[];
  private readonly responses: readonly Vector[];
  private readonly hedge: Hedge;
  private readonly budget = new RiskBudget();
  private readonly gains: Vector;
  /**
   * Scores are divided by this, a decaying maximum of the recent payoffs. It is 1 in a plain game.
   * Without it, small wins would go unnoticed in a game that also has huge ones.
   */
  private scale: number;

  constructor(
    game: GestureGame,
    private readonly random: Random,
    pretrained: PretrainedWeights = pretraining.weights,
  ) {
    this.payoffs = new Payoffs(game);
    this.scale = this.payoffs.smallestWin;
    this.mix = this.payoffs.vector();
    this.gains = this.payoffs.vector();
    this.equilibrium = Float64Array.from(bestMixOf(game));
    this.ensemble = new Ensemble(this.payoffs);
    this.regressions = regressionsFor(this.ensemble, pretrained);
    this.responses = this.regressions.map(() => this.payoffs.vector());
    this.hedge = new Hedge([
      { probabilities: this.equilibrium },
      ...this.ensemble.myChoices,
      ...this.responses.map((probabilities, at, { length }) => ({
        probabilities,
        prior: at === length - 1 ? STACKED_PRIOR : 0,
      })),
    ]);
    this.updateMix();
  }

  choose(): number {
    let ticket = this.random.fraction();
    const drawn = this.mix.findIndex((share) => (ticket -= share) < 0);
    // Rounding can leave the sum slightly below 1.
    return drawn < 0 ? argmax(this.mix) : drawn;
  }

  observe(mine: number, theirs: number): void {
    const { against, bestResponse, smallestWin } = this.payoffs;
    const gains = against[theirs];
    this.scale = Math.max(SCALE_DECAY * this.scale, gains[bestResponse[theirs]], smallestWin);
    this.budget.record(dot(this.mix, gains));
    this.hedge.score(gains, this.scale);
    for (const regression of this.regressions) regression.learn(theirs);
    this.ensemble.observe(mine, theirs, this.scale);
    this.updateMix();
  }

  /** The forecast of the regression whose response has the best score in Hedge. */
  forecast(): number[] {
    const scores = this.hedge.scores.subarray(-this.responses.length);
    return [...this.regressions[argmax(scores)].forecast];
  }

  private updateMix(): void {
    const { mix, gains, payoffs, equilibrium } = this;
    this.regressions.forEach((regression, at) => {
      regression.predict();
      payoffs.expectedGains(gains, regression.forecast);
      softmax(this.responses[at], gains, INVERSE_TEMPERATURE / this.scale);
    });
    this.hedge.blend(mix);

    payoffs.expectedGains(gains, mix);
    const exploitation = this.budget.exploitation(gains[argmax(gains)]);
    for (let at = 0; at < mix.length; at++) {
      mix[at] = exploitation * mix[at] + (1 - exploitation) * equilibrium[at];
    }
  }
}

const HEDGE_DECAY = 0.997;
/** The learning rate: a point of score multiplies a strategy's weight by e to this power. */
const HEDGE_RATE = 1.5;
/** A throw's loss is clipped to this, so that a strategy can recover from a huge one. */
const MAX_LOSS = 4;

/** A mixed strategy for my next throw, which is updated in place, and its initial score. */
interface Strategy {
  readonly probabilities: Vector;
  readonly prior?: number;
}

/** Hedge (multiplicative weights): blends strategies by what each would have won so far. */
class Hedge {
  /** In the order of the strategies. */
  readonly scores: Float64Array;
  private readonly shares: Float64Array;

  constructor(private readonly strategies: readonly Strategy[]) {
    this.scores = Float64Array.from(strategies, ({ prior = 0 }) => prior);
    this.shares = new Float64Array(strategies.length);
  }

  /** `gains` is what each gesture would have won in this throw. */
  score(gains: Vector, scale: number): void {
    this.strategies.forEach(({ probabilities }, at) => {
      const gain = Math.max(dot(probabilities, gains) / scale, -MAX_LOSS);
      this.scores[at] = HEDGE_DECAY * this.scores[at] + gain;
    });
  }

  /** Fills `mix` with the weighted mean of the strategies. */
  blend(mix: Vector): void {
    softmax(this.shares, this.scores, HEDGE_RATE);
    clear(mix);
    this.strategies.forEach(({ probabilities }, at) =>
      addScaled(mix, probabilities, this.shares[at]),
    );
    // The experts' votes are all 0 before the first throw.
    normalize(mix);
  }
}

/** What the learner may lose beyond its winnings, at the start and for each throw. */
const INITIAL_BUDGET = 7;
const BUDGET_PER_THROW = 0.002;
/** Caps the balance, so that an opponent who starts to win takes back no more than this. */
const MAX_BUDGET = 40;
/** The largest share of the balance that one throw can lose. */
const MAX_SHARE_AT_RISK = 1 / 4;

/**
 * Leaving the equilibrium risks a loss, which is paid for from winnings ("safe exploitation",
 * Ganzfried and Sandholm). The balance never falls below 0, so whatever the opponent knows or does,
 * the learner's expected loss over n throws is at most INITIAL_BUDGET + BUDGET_PER_THROW × n
 * times the largest win.
 */
export class RiskBudget {
  private balance = INITIAL_BUDGET;

  /** The weight, from 0 to 1, that it can give a strategy whose worst-case loss is `risk`. */
  exploitation(risk: number): number {
    const affordable = MAX_SHARE_AT_RISK * this.balance;
    return risk > affordable ? affordable / risk : 1;
  }

  /** `gain` is the expected payoff of the learner's mix against the throw, not that of its draw. */
  record(gain: number): void {
    this.balance = Math.min(MAX_BUDGET, this.balance + gain + BUDGET_PER_THROW);
  }
}
