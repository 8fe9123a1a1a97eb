import { applyChanges, type OutcomeChange, type PointsChange } from '#domain/gestures/changes.js';
import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { analyse, type Analysis } from '#domain/gestures/solver/analysis.js';
import { isStrictlyComplementary } from '#domain/gestures/solver/proof.js';
import { finish, memoize, type Steps } from '#domain/steps.js';
import { EXHAUSTIVE_LIMIT, findAllFewest } from './exhaustive.js';
import { findFairPoints } from './fair-points.js';
import { searchForChanges } from './search.js';

const MAX_SUGGESTIONS = 5;
/** Solving costs about gestures³. Once one suggestion is verified, no more than this is spent. */
const CHECKING_BUDGET = 2e6;
const MAX_CHECKS = 200;

/** A way to make every gesture worth throwing. */
export interface Suggestion {
  readonly changes: readonly OutcomeChange[];
  /** Of the game with those changes. */
  readonly analysis: Analysis;
}

export interface Advice {
  readonly balanced: boolean;
  readonly fair: boolean;
  /** Up to five, best first, all with as many changes. Empty for a balanced game. */
  readonly outcomes: readonly Suggestion[];
  /** Whether it is proved that fewer changes cannot balance the game. */
  readonly fewest: boolean;
  /** The smallest total increase that makes the game fair. Empty if it is fair, null if none can. */
  readonly points: readonly PointsChange[] | null;
}

/** How to make a game balanced, and how to make it fair. `applyChanges` follows either advice. */
export const advise = memoize(function* (game: GestureGame): Steps<Advice> {
  const { balanced, fair, neverThrow } = yield* analyse(game);
  const outcomes = balanced ? [] : yield* suggestOutcomes(game, neverThrow);
  const fewest = isSmall(game) || balanced || outcomes[0].changes.length === 1;
  return { balanced, fair, outcomes, fewest, points: yield* suggestPoints(game) };
});

export function adviceFor(game: GestureGame): Advice {
  return finish(advise(game));
}

const isSmall = (game: GestureGame) => game.gestures.length <= EXHAUSTIVE_LIMIT;

function* suggestOutcomes(game: GestureGame, neverThrow: readonly number[]): Steps<Suggestion[]> {
  const payoffs = payoffsOf(game);
  const candidates = isSmall(game)
    ? yield* findAllFewest(payoffs)
    : yield* searchForChanges(payoffs, neverThrow);
  const most = isSmall(game)
    ? Infinity
    : Math.min(MAX_CHECKS, CHECKING_BUDGET / payoffs.length ** 3);

  const checked: Suggestion[] = [];
  for (const changes of candidates) {
    const fewest = checked.at(0)?.changes.length ?? Infinity;
    if (checked.length >= most || changes.length > fewest) break;
    const analysis = yield* analyse(applyChanges(game, changes));
    if (analysis.balanced) checked.push({ changes, analysis });
  }
  return checked.sort(betterFirst).slice(0, MAX_SUGGESTIONS);
}

/** A unique best play, then the most even one, then the fewest new ties. */
function betterFirst(a: Suggestion, b: Suggestion): number {
  const criteria = ({ changes, analysis: { unique, shares } }: Suggestion) => [
    Number(unique),
    Math.min(...shares),
    -Math.max(...shares),
    -changes.filter(({ outcome }) => outcome === 0).length,
  ];
  const [first, second] = [criteria(a), criteria(b)];
  return second.map((merit, i) => merit - first[i]).find((gap) => gap !== 0) ?? 0;
}

/** The advice on points alone, which is quick. It is checked by the solver's proof. */
export function* suggestPoints(game: GestureGame): Steps<PointsChange[] | null> {
  const changes = yield* findFairPoints(payoffsOf(game));
  const uniform = game.gestures.map(() => 1n);
  if (changes && !isStrictlyComplementary(payoffsOf(applyChanges(game, changes)), uniform)) {
    throw new Error("The advice on points failed the solver's check.");
  }
  return changes;
}
