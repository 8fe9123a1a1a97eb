// A gesture game as a table of points, for a spreadsheet.
import { ignoringErrors } from '../errors.js';
import { payoffsOf, type GestureGame } from '../gestures/game.js';
import type { Game } from './game.js';
import { readRules } from './read-rules.js';

export const SHEET_CORNER = 'Points for the row';

export function sheetOf(game: GestureGame): (string | number)[][] {
  const rows = payoffsOf(game).map((points, at) => [game.gestures[at], ...points]);
  return [[SHEET_CORNER, ...game.gestures], ...rows];
}

/**
 * The game of a sheet that is just as `sheetOf` would write it. Nothing is guessed, so a gesture may
 * be called "Total" or "1".
 */
export function readSheet(rows: readonly (readonly string[])[], file?: string): Game | undefined {
  const [[, ...gestures], ...body] = rows;
  const payoffs = body.map(([, ...cells]) => cells.map(Number));
  const winsIn = (row: number[]) =>
    row.flatMap((it, at) => (it > 1 ? [[gestures[at], it] as const] : []));
  const points = payoffs.map((row, at) => [gestures[at], Object.fromEntries(winsIn(row))] as const);
  const matrix = payoffs.map((row) => row.map(Math.sign));
  const game = ignoringErrors(() =>
    readRules({ gestures, matrix, points: Object.fromEntries(points) }, { file }),
  );
  return game?.kind === 'gestures' && sheetOf(game).join('\n') === rows.join('\n')
    ? game
    : undefined;
}
