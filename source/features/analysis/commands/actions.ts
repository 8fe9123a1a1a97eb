import { analysisOf } from '#domain/gestures/solver/analysis.js';
import { asText } from '#report/text.js';
import { printJson, printLines } from '#platform/output.js';
import { findGestureGame, type ReadingFlags } from '#features/games/index.js';
import { adviceFor } from '../model/advice.js';
import { adviceReport } from '../report/advice.js';
import { analysisReport } from '../report/analysis.js';
import { adviceAsJson, analysisAsJson } from '../report/json.js';

export interface BalanceOptions extends ReadingFlags {
  readonly format: 'text' | 'json';
}

export interface SolveOptions extends BalanceOptions {
  readonly exact?: boolean;
}

export async function solveGame(
  idOrPath: string,
  { format, exact, ...flags }: SolveOptions,
): Promise<void> {
  const game = await findGestureGame(idOrPath, flags);
  if (format === 'json') printJson(analysisAsJson(game));
  else printLines(asText(analysisReport(game, analysisOf(game), exact ?? false)));
}

export async function balanceGame(
  idOrPath: string,
  { format, ...flags }: BalanceOptions,
): Promise<void> {
  const game = await findGestureGame(idOrPath, flags);
  if (format === 'json') printJson(adviceAsJson(game));
  else printLines(asText(adviceReport(game, analysisOf(game), adviceFor(game))));
}
