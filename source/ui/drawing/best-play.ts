import type { GestureGame } from '../../domain/gestures/game.js';
import type { Analysis } from '../../domain/gestures/solver/analysis.js';
import { hasShortFractions, percentage } from '../../format/analysis.js';
import { pad, widest } from '../../format/columns.js';
import { bar } from './pixels.js';

export const WORKING = 'Working out the best play…';

/** For each gesture, a bar and the share of throws that best play gives it, in this width. */
export function bestPlayBars(game: GestureGame, analysis: Analysis, width: number): string[] {
  const { shares, probabilities } = analysis;
  const figures = hasShortFractions(analysis) ? probabilities : shares.map(percentage);
  const figureWidth = widest(figures);
  const barWidth = Math.max(1, width - figureWidth - 1);
  const most = Math.max(...shares);
  return game.gestures.map(
    (_, at) =>
      `${pad(bar(shares[at] / most, barWidth), barWidth)} ${pad(figures[at], figureWidth, 'right')}`,
  );
}
