import { analysisOf } from '#domain/gestures/solver/analysis.js';
import { printLines } from '#platform/output.js';
import { findGestureGame } from '../find.js';
import { posterSvg } from '../report/poster/poster.js';

export async function printPoster(idOrPath: string): Promise<void> {
  const game = await findGestureGame(idOrPath);
  printLines(posterSvg(game, analysisOf(game)));
}
