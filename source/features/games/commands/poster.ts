import { analysisOf } from '#domain/gestures/solver/analysis.js';
import { printLines } from '#platform/output.js';
import { findGestureGame, type ReadingFlags } from '../find.js';
import { posterSvg } from '../report/poster/poster.js';

export async function printPoster(idOrPath: string, flags: ReadingFlags): Promise<void> {
  const game = await findGestureGame(idOrPath, flags);
  printLines(posterSvg(game, analysisOf(game)));
}
