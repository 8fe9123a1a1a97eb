import type { About } from '../about.js';

/** +1 when the first gesture wins, -1 when the second does. */
export type Outcome = 1 | 0 | -1;

/** A valid gesture game. Everywhere else a gesture is its index in `gestures`. */
export interface GestureGame extends About {
  readonly kind: 'gestures';
  readonly gestures: readonly string[];
  /** Each gesture's lower-case key. Empty in a game so large that it is played by typing names. */
  readonly keys: readonly string[];
  /** Whether each name is a plural, as "scissors" is. */
  readonly plural: readonly boolean[];
  /** `matrix[a][b]` is the outcome for a against b, and always `-matrix[b][a]`. */
  readonly matrix: readonly (readonly Outcome[])[];
  /** `verbs[a][b]` is what a does to b in a win or a tie, where the rule file says. */
  readonly verbs: readonly (readonly (string | undefined)[])[];
  /** Only in a game where some win is worth more than 1. Read it through `payoffsOf`. */
  readonly payoffs?: Payoffs;
  /** Only in a game whose rule file gives some. */
  readonly emoji?: readonly (string | undefined)[];
}

/** `payoffs[a][b]` is the points that a wins against b, and always `-payoffs[b][a]`. */
export type Payoffs = readonly (readonly number[])[];

export const payoffsOf = (game: GestureGame): Payoffs => game.payoffs ?? game.matrix;

/** The value for a game's `payoffs`: undefined if every win is worth 1. */
export const payoffsIfWeighted = (payoffs: Payoffs): Payoffs | undefined =>
  payoffs.some((row) => row.some((points) => points > 1)) ? payoffs : undefined;

export const hasPoints = (game: GestureGame): boolean => game.payoffs !== undefined;

/** A game with too many gestures for a key each is played by typing their names. */
export const isPlayedByName = (game: GestureGame): boolean => game.keys.length === 0;

/** The gestures against which `gesture` has this outcome, itself excluded. */
export function opponentsWith(game: GestureGame, gesture: number, outcome: Outcome): number[] {
  return game.matrix[gesture].flatMap((cell, other) =>
    cell === outcome && other !== gesture ? [other] : [],
  );
}

/** Such a game can be solved, but no round of it can end. */
export function isAllTies({ matrix }: GestureGame): boolean {
  return !matrix.some((row) => row.includes(1));
}
