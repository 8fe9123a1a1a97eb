import type { Random } from '../../../random.js';
import { bestMixOf } from '../../solver/equilibrium.js';
import type { GestureGame } from '../../game.js';
import type { Thinker } from '../thinker.js';
import { Bankroll } from './bankroll.js';
import { Council } from './council.js';
import { Evidence } from './evidence.js';
import { type HeadStart, mixersFor } from './forecasters.js';
import fitted from './head-start.json' with { type: 'json' };
import type { Mixer } from './mixer.js';
import { Payoffs } from './payoffs.js';
import { dot, highest, softmax, type Vector } from './vectors.js';

/** In a reply to a forecast, a gesture that wins 0.02 less a throw is e times less likely. */
const REPLY_SHARPNESS = 50;
/** The points by which the last mixer starts ahead of the other plans, as it is usually the best. */
const LEAD = 8;

/**
 * After every throw:
 *
 * 1. the Evidence makes many guesses at both sides' next gestures, and has experts vote on them;
 * 2. Mixers weigh all that into forecasts of their gesture, and each forecast gets a reply;
 * 3. the Council blends those replies, the experts' advice and the equilibrium;
 * 4. the Bankroll says how far that blend may stray from the equilibrium.
 */
export class Learner implements Thinker {
  /** The probability of each gesture in the next throw. */
  readonly odds: Vector;

  private readonly payoffs: Payoffs;
  private readonly equilibrium: Vector;
  private readonly evidence: Evidence;
  private readonly mixers: readonly Mixer[];
  private readonly replies: readonly Vector[];
  private readonly council: Council;
  private readonly bankroll = new Bankroll();
  private readonly gains: Vector;

  constructor(
    game: GestureGame,
    private readonly random: Random,
    headStart: HeadStart = fitted.weights,
  ) {
    this.payoffs = new Payoffs(game);
    this.odds = this.payoffs.vector();
    this.gains = this.payoffs.vector();
    this.equilibrium = Float64Array.from(bestMixOf(game));
    this.evidence = new Evidence(this.payoffs);
    this.mixers = mixersFor(this.evidence, headStart);
    this.replies = this.mixers.map(() => this.payoffs.vector());
    this.council = new Council([
      { odds: this.equilibrium },
      ...this.evidence.advice,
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
    const gains = this.payoffs.against[theirs];
    this.bankroll.record(dot(this.odds, gains));
    this.council.score(gains);
    for (const mixer of this.mixers) mixer.learn(theirs);
    this.evidence.observe(mine, theirs);
    this.think();
  }

  private think(): void {
    const { odds, gains, payoffs, equilibrium } = this;
    this.mixers.forEach((mixer, at) => {
      mixer.predict();
      payoffs.weigh(gains, mixer.forecast);
      softmax(this.replies[at], gains, REPLY_SHARPNESS);
    });
    this.council.decide(odds);

    payoffs.weigh(gains, odds);
    const stake = this.bankroll.stake(gains[highest(gains)]);
    for (let at = 0; at < odds.length; at++) {
      odds[at] = stake * odds[at] + (1 - stake) * equilibrium[at];
    }
  }
}
