import type { Play, Playthrough, Team } from './game.js';
import { cupsOf, type Position } from './position.js';

/** The team that makes a turn, counting turns from 0. */
export const teamOfTurn = (turn: number): Team => (turn % 2 === 0 ? 1 : 2);

export const writeHeading = (winner: Team): string => `Team ${winner} Wins: `;

export const HEADING_LENGTH = writeHeading(1).length;

/** "2:AB+ ", with the space that follows every turn. */
export const writeTurn = (team: Team, play: Play): string => `${team}:${play.code} `;

/** "1:A 2:X " */
export function writeTurns(turns: readonly Play[]): string {
  return turns.map((play, turn) => writeTurn(teamOfTurn(turn), play)).join('');
}

/** A game's line exactly as graders expect it, trailing space included. */
export function writeGame({ winner, turns }: Playthrough): string {
  return writeHeading(winner) + writeTurns(turns);
}

/** "5 v 4", with Team 1's cups first. */
export const writeScore = (position: Position) => `${cupsOf(position, 1)} v ${cupsOf(position, 2)}`;
