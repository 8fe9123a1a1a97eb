import type { GestureGame } from '../game.js';

export type Matrix = GestureGame['matrix'];

/** Each gesture's wins less its losses. */
export function netWins(matrix: Matrix): number[] {
  return matrix.map((row) => row.reduce((net: number, outcome) => net + outcome, 0));
}

export function isFair(matrix: Matrix): boolean {
  return netWins(matrix).every((net) => net === 0);
}

/** Whether a gesture ties only with itself. */
export function isTournament(matrix: Matrix): boolean {
  return matrix.every((row) => row.indexOf(0) === row.lastIndexOf(0));
}

/** The game among some of the gestures. */
export function among(matrix: Matrix, gestures: readonly number[]): Matrix {
  return gestures.map((row) => gestures.map((column) => matrix[row][column]));
}
