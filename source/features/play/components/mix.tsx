import type { GestureGame } from '#domain/gestures/game.js';
import { percentage } from '#domain/percentage.js';
import { Bar, Columns } from '#ui/components/text.js';
import { tone } from '#ui/theme.js';

interface Props {
  readonly game: GestureGame;
  /** The gestures to show, in order. */
  readonly gestures: readonly number[];
  /** By gesture, its share of the throws and its share in the best play. */
  readonly thrown: readonly number[];
  readonly best: readonly number[];
}

/** How often each gesture was thrown, beside how often it should be. */
export function MixBars({ game, gestures, thrown, best }: Props) {
  const most = Math.max(...thrown, ...best);
  const rows = gestures.map((at) => [
    game.gestures[at],
    percentage(thrown[at], { decimals: 0 }),
    <Bar share={thrown[at] / most} />,
    percentage(best[at], { decimals: 0 }),
    <Bar share={best[at] / most} tone={tone.quiet} />,
  ]);
  return <Columns align="lrbrb" gap={1} headings={['', 'thrown', '', 'ideal']} rows={rows} />;
}
