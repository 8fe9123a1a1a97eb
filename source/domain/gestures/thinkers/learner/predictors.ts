import {
  lastThrowContexts,
  MarkovModel,
  MostConfident,
  OVERALL,
  RELATIVE_CONTEXTS,
  type Context,
} from './markov.js';
import type { Payoffs } from './payoffs.js';
import {
  BOTH,
  HISTORY_LENGTH,
  Prediction,
  type History,
  type Predictor,
  type Whose,
} from './prediction.js';

/** A match's vote is its length cubed, up to this length. */
const MAX_VOTING_LENGTH = 12;
const MATCH_SMOOTHING = 3;

/** Limits on a search for the longest match. */
export interface MatchLimits {
  /** A longer match counts as no better than one of this length. */
  readonly longest?: number;
  /** How many throws back it may end. */
  readonly within?: number;
}

/** History matching: finds earlier occurrences of the latest throws, and predicts what followed. */
export class HistoryMatcher implements Predictor {
  readonly predictions: readonly Prediction[];
  /** What followed the longest match (the latest of equals), and what all matches vote for. */
  private readonly longest: readonly Prediction[];
  private readonly voted: readonly Prediction[];
  /** By age, the distance to the previous occurrence of the same throw: a linked list. */
  private readonly gaps = new Uint16Array(HISTORY_LENGTH);
  /** By lag, the length of the match that was last found that many throws back. */
  private readonly lengths = new Int32Array(HISTORY_LENGTH);
  /** The lags of the matches that are longer than every more recent one, the latest first. */
  private longerMatches: number[] = [];

  constructor(
    private readonly watched: Whose | 'both',
    payoffs: Payoffs,
  ) {
    [this.longest, this.voted] = ['longest repeat', 'all repeats'].map((kind) =>
      BOTH.map((side) => new Prediction(`${kind} of ${watched}: ${side}`, payoffs)),
    );
    this.predictions = [...this.longest, ...this.voted];
  }

  update(history: History): void {
    const { gaps, lengths } = this;
    const { theirs, mine, throws } = history;
    const watched = history[this.watched];
    const gap = watched.indexOf(watched[0], 1);
    gaps.copyWithin(1, 0)[0] = gap < 0 ? HISTORY_LENGTH : gap;

    for (const prediction of this.predictions) prediction.reset();
    const [theirVotes, myVotes] = this.voted.map(({ probabilities }) => probabilities);
    const horizon = Math.min(throws, HISTORY_LENGTH - 1);
    this.longerMatches = [];
    let best = 0;
    for (let lag = gaps[0]; lag < horizon; lag += gaps[lag]) {
      lengths[lag] = watched[lag + 1] === watched[1] ? lengths[lag] + 1 : 1;
      const length = Math.min(lengths[lag], MAX_VOTING_LENGTH);
      theirVotes[theirs[lag - 1]] += length * length * length;
      myVotes[mine[lag - 1]] += length * length * length;
      if (lengths[lag] > lengths[best]) {
        best = lag;
        this.longerMatches.push(lag);
      }
    }
    if (best > 0) {
      BOTH.forEach(
        (side, at) => (this.longest[at].probabilities[history[side][best - 1]] = lengths[best]),
      );
    }
    for (const prediction of this.predictions) prediction.finalize(MATCH_SMOOTHING);
  }

  /** The age of the throw that followed the longest match (the latest of equals). */
  find({ longest = Infinity, within = Infinity }: MatchLimits): number | undefined {
    let age;
    for (const lag of this.longerMatches) {
      if (lag > within) break;
      age = lag - 1;
      if (this.lengths[lag] >= longest) break;
    }
    return age;
  }
}

const SMOOTHING = 2;

/**
 * Which gestures a side has thrown least, and by how much the others lead. A lead of 2 in 900
 * hardly shows in frequencies, but it predicts a player who keeps their counts level.
 */
class Imbalance implements Predictor {
  readonly predictions: readonly Prediction[];
  private readonly ahead: readonly Prediction[];
  private readonly rarest: readonly Prediction[];
  private readonly leads: number[][];

  constructor(payoffs: Payoffs) {
    [this.ahead, this.rarest] = ['imbalance', 'rarest'].map((kind) =>
      BOTH.map((side) => new Prediction(`${kind}: ${side}`, payoffs)),
    );
    this.predictions = [...this.ahead, ...this.rarest];
    this.leads = BOTH.map(() => payoffs.bestResponse.map(() => 0));
  }

  update(history: History): void {
    BOTH.forEach((side, at) => {
      this.leads[at][history[side][0]]++;
      if (!this.leads[at].includes(0)) this.leads[at] = this.leads[at].map((lead) => lead - 1);
      this.ahead[at].probabilities.set(this.leads[at]);
      this.ahead[at].finalize(SMOOTHING);
      this.rarest[at].probabilities.set(this.leads[at].map((lead) => Number(lead === 0)));
      this.rarest[at].finalize();
    });
  }
}

/** Three gestures, each of which beats one and loses to one: the game of the pretraining. */
export function isThreeCycle({ size, against }: Payoffs): boolean {
  return size === 3 && against.every((gains) => gains.includes(1) && gains.includes(-1));
}

const AGES = [0, 1, 2];
const STEPS = ['stepped down', 'stayed', 'stepped up'];
const RESULTS = ['lost', 'tied', 'won'];
const EVENTS = STEPS.flatMap((step) => RESULTS.map((result) => `${step} and ${result}`));

/**
 * Indicator features for their last few moves and outcomes, to which people react alike (win-stay,
 * lose-shift). An event's prediction is their last gesture if that event happened, and otherwise
 * empty; the pretrained weights say what people throw next. "Up" is to the gesture that wins.
 */
export class Reactions implements Predictor {
  readonly predictions: readonly Prediction[];

  constructor(private readonly payoffs: Payoffs) {
    this.predictions = AGES.flatMap((age) =>
      EVENTS.map((event) => new Prediction(`${age + 1} ago: ${event}`, payoffs)),
    );
  }

  update({ theirs, mine, throws }: History): void {
    const { against } = this.payoffs;
    for (const prediction of this.predictions) prediction.reset();
    for (const age of AGES) {
      if (age + 1 >= throws) break;
      const step = against[theirs[age + 1]][theirs[age]] + 1;
      const result = against[mine[age]][theirs[age]] + 1;
      this.predictions[age * EVENTS.length + step * RESULTS.length + result].probabilities[
        theirs[0]
      ] = 1;
    }
    for (const prediction of this.predictions) prediction.finalize();
  }
}

export interface Predictors {
  /** In the order in which to update them. */
  readonly all: readonly Predictor[];
  readonly matchers: readonly HistoryMatcher[];
  /** Those of the short Markov models, which other bots are likely to have too. */
  readonly short: readonly Prediction[];
}

export function predictorsFor(payoffs: Payoffs): Predictors {
  const model = (context: Context) => new MarkovModel(context, payoffs);
  const overall = model(OVERALL);
  const theirs = lastThrowContexts('theirs', 3).map(model);
  const both = lastThrowContexts('both', 3).map(model);
  const mine = lastThrowContexts('mine', 2).map(model);
  const matchers = (['both', 'mine', 'theirs'] as const).map(
    (watched) => new HistoryMatcher(watched, payoffs),
  );
  return {
    all: [
      overall,
      ...theirs,
      ...both,
      ...mine,
      ...RELATIVE_CONTEXTS.map(model),
      new MostConfident('theirs', [overall, ...theirs], payoffs),
      new MostConfident('both', [overall, ...both], payoffs),
      ...matchers,
      new Imbalance(payoffs),
    ],
    matchers,
    short: [overall, theirs[0], mine[0], both[0], both[1]].flatMap(
      ({ predictions }) => predictions,
    ),
  };
}
