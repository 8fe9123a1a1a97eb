import type { About } from '../about.js';

/** One thing that can happen in a turn. Exactly one of the two losses is above zero. */
export interface Play {
  readonly code: string;
  readonly opponentLoses: number;
  readonly throwerLoses: number;
  readonly says?: string;
}

/** A valid set of Pong house rules. */
export interface PongGame extends About {
  readonly kind: 'pong';
  /** None, but the library promises the field on every game. */
  readonly gestures: readonly never[];
  /** A play that takes a team below 0 cups either makes no game, or ends the game as 0 does. */
  readonly overshoot: 'void' | 'win';
  readonly plays: readonly Play[];
}

export type Team = 1 | 2;

/** One whole game as it was played. Team 1 made the first play, and then the teams alternated. */
export interface Playthrough {
  readonly winner: Team;
  readonly turns: readonly Play[];
}

/** The id of the rules that apply when none are named. */
export const DEFAULT_RULES = 'party-pong';
