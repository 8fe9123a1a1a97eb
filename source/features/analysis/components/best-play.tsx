import type { GestureGame } from '#domain/gestures/game.js';
import type { Analysis } from '#domain/gestures/solver/analysis.js';
import { bestPlayFigures } from '#report/best-play.js';
import { Bar, Columns } from '#ui/components/text.js';

interface Props {
  readonly game: GestureGame;
  readonly analysis: Analysis;
  /** The gestures to show; all of them unless given. */
  readonly only?: readonly number[];
}

/** For each gesture, a bar and the share of throws that best play gives it. */
export function BestPlay({ game, analysis, only = [...game.gestures.keys()] }: Props) {
  const { shares } = analysis;
  const most = Math.max(...shares);
  const figures = bestPlayFigures(analysis);
  const rows = only.map((at) => [
    game.gestures[at],
    <Bar share={shares[at] / most} />,
    shares[at] === 0 ? 'never' : figures[at],
  ]);
  return <Columns align="lbr" gap={1} rows={rows} />;
}
