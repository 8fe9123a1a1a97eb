import type { About } from '../about.js';
import { counted } from '../words.js';

/** The cups that a turn costs. */
export interface Loss {
  readonly opponentLoses: number;
  readonly throwerLoses: number;
}

/** One thing that can happen in a turn. Exactly one of its two losses is above zero. */
export interface Play extends Loss {
  readonly code: string;
  readonly says?: string;
  /** The shots that must go in, and those that must not, to make this play. */
  readonly made?: readonly string[];
  readonly missed?: readonly string[];
}

/** A valid set of Pong house rules. */
export interface PongGame extends About {
  readonly kind: 'pong';
  /** None, but the library promises the field on every game. */
  readonly gestures: readonly never[];
  /** A play that takes a team below 0 cups either is not allowed, or ends the game as 0 does. */
  readonly overshoot: 'void' | 'win';
  readonly plays: readonly Play[];
}

export type Team = 1 | 2;

/** One whole game as it was played. Team 1 made the first play, and then the teams alternated. */
export interface Playthrough {
  readonly winner: Team;
  readonly turns: readonly Play[];
}

/** A game as somebody wrote it, whether or not it keeps to the rules. */
export interface WrittenGame {
  readonly winner: Team;
  readonly turns: readonly { readonly team: Team; readonly play: Play }[];
}

/** The id of the rules that apply when none are named. */
export const DEFAULT_RULES = 'party-pong';

export function effectOf({ opponentLoses, throwerLoses }: Play): string {
  return opponentLoses > 0
    ? `the opponents lose ${counted(opponentLoses, 'cup')}`
    : `the throwers lose ${counted(throwerLoses, 'cup')}`;
}

export interface WeightedLoss extends Loss {
  weight: number;
}

/** Each different loss once, with the sum of its plays' weights, unless that is 0. */
export function mergeLosses({ plays }: PongGame, weightOf: (play: Play) => number): WeightedLoss[] {
  const losses: WeightedLoss[] = [];
  for (const play of plays) {
    const { opponentLoses, throwerLoses } = play;
    const weight = weightOf(play);
    const same = losses.find((loss) => isSameLoss(loss, play));
    if (same) same.weight += weight;
    else if (weight > 0) losses.push({ opponentLoses, throwerLoses, weight });
  }
  return losses;
}

export const cupsTaken = (loss: Loss) => loss.opponentLoses + loss.throwerLoses;

export const isSameLoss = (a: Loss, b: Loss) =>
  a.opponentLoses === b.opponentLoses && a.throwerLoses === b.throwerLoses;
