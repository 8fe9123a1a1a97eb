import { analysisOf } from '../domain/gestures/solver/analysis.js';
import { analysisText } from '../format/analysis.js';
import { solve } from '../library/solver.js';
import { findGestureGame } from '../platform/games.js';
import { printJson, printLines } from '../platform/output.js';

export interface SolveOptions {
  readonly format: 'text' | 'json';
  readonly exact?: boolean;
}

export async function solveGame(
  idOrPath: string,
  { format, exact = false }: SolveOptions,
): Promise<void> {
  const game = await findGestureGame(idOrPath);
  if (format === 'json') printJson(solve(game));
  else printLines(analysisText(game, analysisOf(game), exact));
}
