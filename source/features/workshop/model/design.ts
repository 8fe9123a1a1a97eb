// A game that is being edited, and the edits of its pairs. Designs are immutable.
import { InputError } from '#domain/errors.js';
import { applyChanges, type Change } from '#domain/gestures/changes.js';
import {
  opponentsWith,
  payoffsIfWeighted,
  payoffsOf,
  type GestureGame,
  type Outcome,
} from '#domain/gestures/game.js';
import { tidy } from '#domain/keeper/text.js';
import { LIMITS } from '#domain/limits.js';
import { grouped } from '#domain/words.js';
import { checked } from './checked.js';

/** Two gestures: in the table, a row and a column. */
export type Pair = readonly [number, number];

/** A pair that a file left out or contradicted itself on. The game holds a guess for it. */
export interface Mark {
  readonly pair: Pair;
  readonly problem: string;
}

export interface Design {
  /** Always a valid game, so that it can be solved and drawn after every key. */
  readonly game: GestureGame;
  readonly marks: readonly Mark[];
}

/** All that a game says of one pair, from the side of its first gesture. */
interface Rule {
  readonly payoff: number;
  /** What the first does to the second, and the second to the first. */
  readonly verbs: readonly (string | undefined)[];
}

const isSamePair = ([a, b]: Pair, other: Pair) => other.includes(a) && other.includes(b) && a !== b;

export const markOn = ({ marks }: Design, pair: Pair): Mark | undefined =>
  marks.find((mark) => isSamePair(pair, mark.pair));

/** The pair with its winner first. A tie stays as it is, unless only the other side has a verb. */
export function winnerFirst({ matrix, verbs }: GestureGame, [a, b]: Pair): Pair {
  const onlyOtherHasVerb = matrix[a][b] === 0 && !verbs[a][b] && verbs[b][a];
  return matrix[a][b] < 0 || onlyOtherHasVerb ? [b, a] : [a, b];
}

export const pointsOf = (game: GestureGame, [a, b]: Pair): number =>
  Math.abs(payoffsOf(game)[a][b]);

const ruleOf = (game: GestureGame, [a, b]: Pair): Rule => ({
  payoff: payoffsOf(game)[a][b],
  verbs: [game.verbs[a][b], game.verbs[b][a]],
});

/** Only two rows are copied, so that a long history of a large game takes little memory. */
function withRule(game: GestureGame, [a, b]: Pair, { payoff, verbs }: Rule): GestureGame {
  const set = <Cell>(rows: readonly (readonly Cell[])[], forwards: Cell, backwards: Cell) =>
    rows.with(a, rows[a].with(b, forwards)).with(b, rows[b].with(a, backwards));
  const payoffs = set(payoffsOf(game), payoff, 0 - payoff);
  return {
    ...game,
    matrix: set(game.matrix, Math.sign(payoff) as Outcome, Math.sign(0 - payoff) as Outcome),
    verbs: set(game.verbs, verbs[0], verbs[1]),
    payoffs: payoffsIfWeighted(payoffs),
  };
}

/**
 * A pair that had this outcome in an earlier design gets back the verb and the points that it had
 * then, so that trying the other outcomes loses nothing. Choosing an outcome removes a mark.
 */
export function withOutcome(
  design: Design,
  pair: Pair,
  outcome: Outcome,
  earlier: readonly Design[] = [],
): Design {
  const { game } = design;
  const [a, b] = pair;
  const mark = markOn(design, pair);
  const marks = design.marks.filter((other) => other !== mark);
  if (game.matrix[a][b] === outcome) return mark ? { game, marks } : design;

  const remembered = earlier.findLast(
    ({ game: { gestures, matrix } }) =>
      pair.every((at) => gestures[at] === game.gestures[at]) && matrix[a][b] === outcome,
  );
  const verbs = [
    outcome > 0 ? soleVerb(game, a) : undefined,
    outcome < 0 ? soleVerb(game, b) : undefined,
  ];
  const rule = remembered ? ruleOf(remembered.game, pair) : { payoff: outcome, verbs };
  return { game: withRule(game, pair, rule), marks };
}

export function withMarksTied({ game, marks }: Design): Design {
  const ties = marks.map(({ pair: [gesture, against] }): Change => ({
    gesture,
    against,
    outcome: 0,
  }));
  return { game: applyChanges(game, ties), marks: [] };
}

/** The verb of a gesture that wins in several ways and always with the same one. */
function soleVerb(game: GestureGame, gesture: number): string | undefined {
  const verbs = opponentsWith(game, gesture, 1).map((loser) => game.verbs[gesture][loser]);
  return verbs.length > 1 && new Set(verbs).size === 1 ? verbs[0] : undefined;
}

/** What the pair's winner gets. */
export function withPoints(design: Design, pair: Pair, points: number): Design {
  const { game } = design;
  const { payoff, verbs } = ruleOf(game, pair);
  if (payoff === 0) throw new InputError('A tie is worth no points. Choose a winner first.');
  if (!Number.isInteger(points) || points < 1 || points > LIMITS.points) {
    throw new InputError(`Points are a whole number from 1 to ${grouped(LIMITS.points)}.`);
  }
  if (points === Math.abs(payoff)) return design;
  return { ...design, game: withRule(game, pair, { payoff: Math.sign(payoff) * points, verbs }) };
}

/** What the pair's winner does to its loser. An empty verb is none. */
export function withVerb(design: Design, pair: Pair, typed: string): Design {
  const ordered = winnerFirst(design.game, pair);
  const { payoff, verbs } = ruleOf(design.game, ordered);
  const verb = tidy(typed) || undefined;
  if (verb === verbs[0]) return design;
  const rule = { payoff, verbs: verbs.with(0, verb) };
  return { ...design, game: checked(withRule(design.game, ordered, rule)) };
}

/** Applies the changes that the advice suggests. */
export function withChanges(design: Design, changes: readonly Change[]): Design {
  return { ...design, game: applyChanges(design.game, changes) };
}
