import type { GestureGame } from '#domain/gestures/game.js';
import { bestMixOf } from '#domain/gestures/solver/equilibrium.js';
import type { Random } from '#domain/random.js';
import { dot } from '#domain/sum.js';
import type { Thinker } from '../thinker.js';
import { Ensemble } from './ensemble.js';
import fitted from './head-start.json' with { type: 'json' };
import { Payoffs } from './payoffs.js';
import { regressionsFor, type HeadStart, type Regression } from './regression.js';
import { addScaled, clear, highest, normalize, softmax, type Vector } from './vectors.js';

/** In a reply to a forecast, a gesture that wins 0.02 less a throw is e times less likely. */
const REPLY_SHARPNESS = 50;
/** The points by which the last regression starts ahead in Hedge, as it is usually the best. */
const LEAD = 8;
/** How quickly the unit of score falls back after a throw with much at stake. */
const UNIT_DECAY = 0.95;

/**
 * After every throw:
 *
 * 1. the Ensemble predicts both sides' next gestures in many ways, and models how they choose;
 * 2. Regressions weigh all that into forecasts of their gesture, and each forecast gets a reply;
 * 3. Hedge blends those replies, the experts' votes and the equilibrium;
 * 4. the RiskBudget says how far that blend may stray from the equilibrium.
 */
export class Learner implements Thinker {
  /** The probability of each gesture in the next throw. */
  readonly odds: Vector;

  private readonly payoffs: Payoffs;
  private readonly equilibrium: Vector;
  private readonly ensemble: Ensemble;
  private readonly regressions: readonly Regression[];
  private readonly replies: readonly Vector[];
  private readonly hedge: Hedge;
  private readonly budget = new RiskBudget();
  private readonly gains: Vector;
  /**
   * The payoff that counts as one point of score: the most that could be won of late. It is 1 in a
   * plain game. Without it, small wins would go unnoticed in a game that also has huge ones.
   */
  private unit: number;

  constructor(
    game: GestureGame,
    private readonly random: Random,
    headStart: HeadStart = fitted.weights,
  ) {
    this.payoffs = new Payoffs(game);
    this.unit = this.payoffs.smallestWin;
    this.odds = this.payoffs.vector();
    this.gains = this.payoffs.vector();
    this.equilibrium = Float64Array.from(bestMixOf(game));
    this.ensemble = new Ensemble(this.payoffs);
    this.regressions = regressionsFor(this.ensemble, headStart);
    this.replies = this.regressions.map(() => this.payoffs.vector());
    this.hedge = new Hedge([
      { odds: this.equilibrium },
      ...this.ensemble.myChoices,
      ...this.replies.map((odds, at, { length }) => ({ odds, lead: at === length - 1 ? LEAD : 0 })),
    ]);
    this.think();
  }

  choose(): number {
    let ticket = this.random.fraction();
    const drawn = this.odds.findIndex((share) => (ticket -= share) < 0);
    // Rounding can leave the odds a hair short of 1.
    return drawn < 0 ? highest(this.odds) : drawn;
  }

  observe(mine: number, theirs: number): void {
    const { against, answer, smallestWin } = this.payoffs;
    const gains = against[theirs];
    this.unit = Math.max(UNIT_DECAY * this.unit, gains[answer[theirs]], smallestWin);
    this.budget.record(dot(this.odds, gains));
    this.hedge.score(gains, this.unit);
    for (const regression of this.regressions) regression.learn(theirs);
    this.ensemble.observe(mine, theirs, this.unit);
    this.think();
  }

  /** Of the regressions' forecasts, the one whose reply has the largest share in its play. */
  forecast(): number[] {
    const scores = this.hedge.scores.subarray(-this.replies.length);
    return [...this.regressions[highest(scores)].forecast];
  }

  private think(): void {
    const { odds, gains, payoffs, equilibrium } = this;
    this.regressions.forEach((regression, at) => {
      regression.predict();
      payoffs.weigh(gains, regression.forecast);
      softmax(this.replies[at], gains, REPLY_SHARPNESS / this.unit);
    });
    this.hedge.decide(odds);

    payoffs.weigh(gains, odds);
    const stake = this.budget.stake(gains[highest(gains)]);
    for (let at = 0; at < odds.length; at++) {
      odds[at] = stake * odds[at] + (1 - stake) * equilibrium[at];
    }
  }
}

const HEDGE_DECAY = 0.997;
/** A point of score multiplies a strategy's share by e to this power. */
const HEDGE_RATE = 1.5;
/** The most score that one throw can cost, so that a huge loss does not bar a strategy for good. */
const MOST_LOST = 4;

/** Odds for my next throw, which are read afresh at every call, and the points they start with. */
interface Strategy {
  readonly odds: Vector;
  readonly lead?: number;
}

/** The Hedge algorithm: blends strategies by what each would have won so far. */
class Hedge {
  /** In the order of the strategies. */
  readonly scores: Float64Array;
  private readonly shares: Float64Array;

  constructor(private readonly strategies: readonly Strategy[]) {
    this.scores = Float64Array.from(strategies, ({ lead = 0 }) => lead);
    this.shares = new Float64Array(strategies.length);
  }

  /** `gains` is what each gesture would have won in this throw. */
  score(gains: Vector, unit: number): void {
    this.strategies.forEach(({ odds }, at) => {
      const gain = Math.max(dot(odds, gains) / unit, -MOST_LOST);
      this.scores[at] = HEDGE_DECAY * this.scores[at] + gain;
    });
  }

  /** Fills `blend` with the weighted mean of the strategies' odds. */
  decide(blend: Vector): void {
    softmax(this.shares, this.scores, HEDGE_RATE);
    clear(blend);
    this.strategies.forEach(({ odds }, at) => addScaled(blend, odds, this.shares[at]));
    // The experts' votes are all 0 before the first throw.
    normalize(blend);
  }
}

/** The points that the learner may lose of its own, at the start and for each throw. */
const ALLOWANCE = 7;
const INCOME = 0.002;
/** The balance stops here, so that an opponent who starts to win takes back no more than this. */
const MOST_AT_RISK = 40;
/** The largest share of the balance that one throw can lose. */
const MOST_STAKED = 1 / 4;

/**
 * Leaving the equilibrium risks a loss, which is paid for from winnings ("safe exploitation",
 * Ganzfried and Sandholm). The balance never falls below 0, so whatever the opponent knows or does,
 * the learner's expected loss over n throws is at most ALLOWANCE + INCOME × n largest wins.
 */
export class RiskBudget {
  private balance = ALLOWANCE;

  /** How far, from 0 to 1, it can follow a strategy that at worst loses `risk` a throw. */
  stake(risk: number): number {
    const affordable = MOST_STAKED * this.balance;
    return risk > affordable ? affordable / risk : 1;
  }

  /** `gain` is what the learner's odds won on average against the throw, not what its draw won. */
  record(gain: number): void {
    this.balance = Math.min(MOST_AT_RISK, this.balance + gain + INCOME);
  }
}
