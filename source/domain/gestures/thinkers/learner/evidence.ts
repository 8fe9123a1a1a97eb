import { type Context, ladder, OVERALL, RELATIVE_CONTEXTS } from './contexts.js';
import { Counter } from './counter.js';
import { Experts } from './experts.js';
import type { Guess, Predictor } from './guess.js';
import { History } from './history.js';
import { Imbalance } from './imbalance.js';
import { Matcher } from './matcher.js';
import { Panel } from './panel.js';
import type { Payoffs } from './payoffs.js';
import { isThreeCycle, Reflexes } from './reflexes.js';
import { Surest } from './surest.js';

const MY_MEMORIES = [1, 0.98, 0.92, 0.7];
const THEIR_MEMORIES = [1, 0.95];

function predictorsFor(payoffs: Payoffs): Predictor[] {
  const counter = (context: Context) => new Counter(context, payoffs);
  const overall = counter(OVERALL);
  const theirs = ladder('theirs', 3).map(counter);
  const both = ladder('both', 3).map(counter);
  return [
    overall,
    ...theirs,
    ...both,
    ...[...ladder('mine', 2), ...RELATIVE_CONTEXTS].map(counter),
    new Surest('theirs', [overall, ...theirs], payoffs),
    new Surest('both', [overall, ...both], payoffs),
    new Matcher('theirs', payoffs),
    new Matcher('mine', payoffs),
    new Matcher('both', payoffs),
    new Imbalance(payoffs),
  ];
}

/** Everything that the throws so far suggest about the next one. */
export class Evidence {
  /** What the predictors expect of either side. */
  readonly guesses: readonly Guess[];
  /** What they would throw if they followed the experts who do best against me. */
  readonly suspicions: readonly Guess[];
  /** What the experts who do best against them would have me throw. */
  readonly advice: readonly Guess[];
  /** Only in a three-gesture cycle. */
  readonly reflexes: Reflexes | undefined;

  private readonly history: History;
  private readonly predictors: readonly Predictor[];
  private readonly theirExperts: Experts;
  private readonly theirPanels: readonly Panel[];
  private readonly myExperts: Experts;
  private readonly myPanels: readonly Panel[];

  constructor(payoffs: Payoffs) {
    this.history = new History(payoffs.size);
    this.predictors = predictorsFor(payoffs);
    this.guesses = this.predictors.flatMap(({ guesses }) => guesses);
    this.reflexes = isThreeCycle(payoffs) ? new Reflexes(payoffs) : undefined;

    this.theirExperts = new Experts(this.guesses, payoffs);
    this.theirPanels = THEIR_MEMORIES.map(
      (memory) => new Panel('their panel', this.theirExperts, memory, payoffs),
    );
    this.suspicions = this.theirPanels.map(({ vote }) => vote);

    this.myExperts = new Experts([...this.guesses, ...this.suspicions], payoffs);
    this.myPanels = MY_MEMORIES.map(
      (memory) => new Panel('my panel', this.myExperts, memory, payoffs),
    );
    this.advice = this.myPanels.map(({ vote }) => vote);
  }

  get all(): Guess[] {
    return [...this.guesses, ...this.suspicions, ...this.advice, ...(this.reflexes?.guesses ?? [])];
  }

  observe(mine: number, theirs: number): void {
    for (const panel of this.theirPanels) panel.score(mine);
    for (const panel of this.myPanels) panel.score(theirs);

    this.history.add(mine, theirs);
    for (const predictor of this.predictors) predictor.update(this.history);
    this.reflexes?.update(this.history);

    this.theirExperts.pick();
    for (const panel of this.theirPanels) panel.poll();
    this.myExperts.pick();
    for (const panel of this.myPanels) panel.poll();
  }
}
