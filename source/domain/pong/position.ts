import { cupsTaken, type Loss, type Play, type PongGame, type Team } from './game.js';

/**
 * The state of a game between two turns, packed into an integer that can index an array: one bit for the
 * team to throw, a byte for its cups and a byte for its opponents' cups.
 */
export type Position = number;

const SECOND_TEAM = 1 << 16;

/** Every position is below this. */
export const POSITIONS = 2 * SECOND_TEAM;

/** Every `scoreOf` is below this. */
export const SCORES = SECOND_TEAM;

export const start = (cups: number): Position => (cups << 8) | cups;

export const thrower = (position: Position): Team => (position < SECOND_TEAM ? 1 : 2);

export const rival = (team: Team): Team => (team === 1 ? 2 : 1);

/** The cups as the thrower sees them, whichever team that is. The rules treat both alike. */
export const scoreOf = (position: Position): number => position % SECOND_TEAM;

const ownCups = (position: Position) => (position >> 8) & 0xff;
const otherCups = (position: Position) => position & 0xff;

export function cupsOf(position: Position, team: Team): number {
  return team === thrower(position) ? ownCups(position) : otherCups(position);
}

/** Undefined while the game goes on. With no cups at the start, Team 1 has won. */
export function winnerAt(position: Position): Team | undefined {
  if (otherCups(position) === 0) return thrower(position);
  return ownCups(position) === 0 ? rival(thrower(position)) : undefined;
}

/** Who pays for a play that `team` makes, and how much. */
export function lossFrom(play: Loss, team: Team): { team: Team; cups: number } {
  return { team: play.throwerLoses > 0 ? team : rival(team), cups: cupsTaken(play) };
}

/** Where a play leads from an unfinished position, or undefined if it is not allowed. */
export function after(
  rules: Pick<PongGame, 'overshoot'>,
  position: Position,
  play: Loss,
): Position | undefined {
  const own = ownCups(position) - play.throwerLoses;
  const other = otherCups(position) - play.opponentLoses;
  if ((own < 0 || other < 0) && rules.overshoot === 'void') return undefined;
  return (~position & SECOND_TEAM) | (Math.max(other, 0) << 8) | Math.max(own, 0);
}

/** The same cups, with the other team to throw. */
export const passTurn = (position: Position): Position =>
  (~position & SECOND_TEAM) | (otherCups(position) << 8) | ownCups(position);

/** The start and the position after each turn, as far as the turns keep to the rules. */
export function positionsAlong(rules: PongGame, cups: number, turns: readonly Play[]): Position[] {
  const positions = [start(cups)];
  for (const play of turns) {
    const here = positions[positions.length - 1];
    const next = winnerAt(here) ? undefined : after(rules, here, play);
    if (next === undefined) break;
    positions.push(next);
  }
  return positions;
}
