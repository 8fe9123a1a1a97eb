import { analysisOf } from '#domain/gestures/solver/analysis.js';
import { posterSvg } from '../report/poster/poster.js';
import { findGestureGame } from '../find.js';
import { printLines } from '#platform/output.js';

export async function printPoster(idOrPath: string): Promise<void> {
  const game = await findGestureGame(idOrPath);
  printLines(posterSvg(game, analysisOf(game)));
}
