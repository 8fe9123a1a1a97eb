import { analysisOf } from '../../domain/gestures/solver/analysis.js';
import { posterSvg } from '../../format/poster/poster.js';
import { findGestureGame } from '../../platform/games.js';
import { printLines } from '../../platform/output.js';

export async function printPoster(idOrPath: string): Promise<void> {
  const game = await findGestureGame(idOrPath);
  printLines(posterSvg(game, analysisOf(game)));
}
