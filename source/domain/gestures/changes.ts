import { payoffsIfWeighted, payoffsOf, type GestureGame, type Outcome } from './game.js';

/** A new outcome for `gesture` against a later gesture. A win that it makes is worth 1 point. */
export interface OutcomeChange {
  readonly gesture: number;
  readonly against: number;
  readonly outcome: Outcome;
}

/** What a win is to be worth. */
export interface PointsChange {
  readonly winner: number;
  readonly loser: number;
  readonly points: number;
}

export type Change = OutcomeChange | PointsChange;

/** The two outcomes that a pair with this payoff does not have. */
export function otherOutcomes(payoff: number): Outcome[] {
  return ([1, -1, 0] as const).filter((outcome) => outcome !== Math.sign(payoff));
}

/** A copy of the game with these changes. A pair whose outcome changes loses its verbs. */
export function applyChanges(game: GestureGame, changes: readonly Change[]): GestureGame {
  const payoffs = payoffsOf(game).map((row) => [...row]);
  const verbs = game.verbs.map((row) => [...row]);
  for (const change of changes) {
    const [a, b, payoff] =
      'outcome' in change
        ? [change.gesture, change.against, change.outcome]
        : [change.winner, change.loser, change.points];
    if (Math.sign(payoff) !== game.matrix[a][b]) verbs[a][b] = verbs[b][a] = undefined;
    payoffs[a][b] = payoff;
    payoffs[b][a] = 0 - payoff; // Unlike -payoff, this is never -0.
  }
  const matrix = payoffs.map((row) => row.map((payoff) => Math.sign(payoff) as Outcome));
  const changed = { ...game, matrix, verbs, payoffs: payoffsIfWeighted(payoffs) };
  if (!changed.payoffs) delete changed.payoffs;
  return changed;
}
