import { SIDES, winnerOfThrow, type Side } from '#domain/gestures/score.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { pad, widest, widthOf } from '#report/columns.js';
import { Lines } from '#ui/components/text.js';
import { paintOf, tone } from '#ui/theme.js';
import { shownNames, signsOf } from '../report/words.js';
import { toneOfWin } from './sides.js';

const GAP = 2;

interface Props {
  readonly record: MatchRecord;
  /** The indices of side 0's throws to mark. */
  readonly marked?: readonly number[];
  /** How many pairs of lines it may wrap into. */
  readonly bands?: number;
  readonly width: number;
}

/** The latest throws from left to right, a line for each side, so that a pattern shows. */
export function ThrowStrip({ record, marked = [], bands = 1, width }: Props) {
  const { setup, log } = record;
  const { game } = setup;
  const names = shownNames(setup);
  const margin = widest(names) + GAP;
  const signs = signsOf(game);
  const signWidth = widest(signs);
  const across = Math.max(1, Math.floor((width - margin) / (signWidth + 1)));
  const first = Math.max(0, log.length - across * bands);

  function sign(at: number, side: Side): string {
    const winner = winnerOfThrow(game, log[at]);
    const own = winner === side ? { ...toneOfWin(setup, side), bold: true } : tone.quiet;
    const paint = paintOf(side === 0 && marked.includes(at) ? { inverse: true } : own);
    const text = signs[log[at][side]];
    return paint(text) + ' '.repeat(signWidth - widthOf(text));
  }
  const lines: string[] = [];
  for (let from = first; from === first || from < log.length; from += across) {
    const throws = Array.from(
      { length: Math.min(across, log.length - from) },
      (_, at) => from + at,
    );
    lines.push(
      '',
      ...SIDES.map(
        (side) => pad(names[side], margin) + throws.map((at) => sign(at, side)).join(' '),
      ),
    );
  }
  return <Lines lines={lines.slice(1)} />;
}
