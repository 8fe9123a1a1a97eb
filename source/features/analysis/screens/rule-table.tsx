import { Text } from 'ink';
import { useMemo } from 'react';
import { hasPoints, isPlayedByName, payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { sum } from '#domain/sum.js';
import { shortenedApart, widest } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { Centre } from '#ui/components/layout.js';
import { useVisible } from '#ui/components/scroll.js';
import { Columns, Line } from '#ui/components/text.js';
import { tone, toneFor } from '#ui/theme.js';

const OUTCOMES = ['loses', 'ties', 'wins'];
const GAP = 2;
const LONGEST_HEADING = 12;

/** In verbs, as "wins" and "loses", or in the classic numbers. */
type Wording = 'verbs' | 'outcomes' | 'numbers';

/** What the row does to the column: "wins 3" in a game with points. */
function cellOf(game: GestureGame, row: number, column: number, wording: Wording): string {
  const payoff = payoffsOf(game)[row][column];
  if (wording === 'numbers') return payoff > 0 ? `+${payoff}` : String(payoff);
  const points = hasPoints(game) && payoff !== 0 ? ` ${Math.abs(payoff)}` : '';
  return (
    ((wording === 'verbs' && game.verbs[row][column]) || OUTCOMES[Math.sign(payoff) + 1]) + points
  );
}

function widthsOf(game: GestureGame, headings: readonly string[], wording: Wording): number[] {
  return headings.map(
    (name, column) =>
      GAP + widest([name, ...headings.map((_, row) => cellOf(game, row, column, wording))]),
  );
}

interface Props {
  readonly game: GestureGame;
  readonly room: Size;
  readonly isClassic: boolean;
}

/** The names stay in place while the cells scroll. Room to spare goes to verbs and to gaps. */
export function RuleTable({ game, room, isClassic }: Props) {
  const { gestures, matrix } = game;
  const { labels, headings, wording, widths } = useMemo(() => {
    const labels = shortenedApart(gestures, Math.floor(room.width / 3));
    const headings = shortenedApart(gestures, LONGEST_HEADING);
    const fitsVerbs = () => sum(widthsOf(game, headings, 'verbs')) <= room.width - widest(labels);
    const wording: Wording = isClassic
      ? 'numbers'
      : !isPlayedByName(game) && fitsVerbs()
        ? 'verbs'
        : 'outcomes';
    return { labels, headings, wording, widths: widthsOf(game, headings, wording) };
  }, [game, gestures, room.width, isClassic]);
  const columns = useVisible('x', widths, room.width - widest(labels));
  const rows = useVisible('y', Array<number>(gestures.length).fill(1), room.height - 3);
  const gap = Math.min(
    wording === 'verbs' ? 3 : 1,
    Math.floor((room.height - 4) / (gestures.length + 1)) - 1,
  );

  const name = (text: string) => <Text {...tone.selected}>{text}</Text>;
  const cell = (row: number, column: number) => (
    <Text {...toneFor(matrix[row][column])}>{cellOf(game, row, column, wording)}</Text>
  );
  const span = (shown: number[]) => `${shown[0] + 1} to ${shown[0] + shown.length}`;
  const isWhole = rows.length === gestures.length && columns.length === gestures.length;
  return (
    <Centre rowGap={1}>
      <Columns
        align={'l'.padEnd(columns.length + 1, 'r')}
        rowGap={Math.max(0, gap)}
        rows={[
          ['', ...columns.map((column) => name(headings[column]))],
          ...rows.map((row) => [name(labels[row]), ...columns.map((column) => cell(row, column))]),
        ]}
      />
      <Line {...tone.quiet}>
        {isClassic ? '+ the row wins, - it loses, 0 a tie.' : "Read from the row's side."}
        {!isWhole && ` Rows ${span(rows)}, columns ${span(columns)} of ${gestures.length}.`}
      </Line>
    </Centre>
  );
}
