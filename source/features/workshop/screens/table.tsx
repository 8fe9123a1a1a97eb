// The table of outcomes. It is drawn as lines of text, since hundreds of Texts would slow every
// key.
import { hasPoints, payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { pad, shortened, shortenedApart, widest, widthOf } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { Measured } from '#ui/components/layout.js';
import { Lines } from '#ui/components/text.js';
import { inView } from '#ui/parts/list.js';
import { paintOf, theme, tone, toneFor } from '#ui/theme.js';
import type { Pair } from '../model/design.js';

interface Props {
  readonly game: GestureGame;
  /** The cell that stays in view. */
  readonly pointed: Pair;
  /** The pointed cell by default. */
  readonly highlighted?: readonly Pair[];
  /** The pairs whose outcome is not known. */
  readonly unknown?: readonly Pair[];
}

/** What a cell says for a loss, a tie and a win, from the roomiest wording to the tightest. */
const WORDINGS = [
  ['loses', 'ties', 'wins'],
  ['lose', 'tie', 'win'],
  ['-', '=', '+'],
];
/** The room around a cell's text, which the pointer's brackets take. */
const BRACKETS = 2;
const MAX_CELL_WIDTH = 14;
const MAX_HEADING_ROWS = 3;
/** With fewer rows, none is used to say which part of a large table is shown. */
const MIN_ROWS_FOR_POSITION = 8;

export function Table(props: Props) {
  return (
    <Measured justifyContent="center">
      {(room) => <Lines lines={tableLines(props, room)} />}
    </Measured>
  );
}

function tableLines(
  { game, pointed, highlighted = [pointed], unknown = [] }: Props,
  room: Size,
): string[] {
  const { gestures, matrix } = game;
  const count = gestures.length;
  const margin = Math.min(widest(gestures), Math.floor(room.width / 3)) + 1;
  const { width, textAt } = cellsOf(game, Math.floor((room.width - margin) / count));
  const columns = inView(pointed[1], count, Math.floor((room.width - margin) / width));
  const depthNeeded = headingRowsFor(gestures, width);
  const depth = Math.min(depthNeeded, MAX_HEADING_ROWS, Math.ceil(room.height / 4));
  const isWhole = columns.length === count && count + depth <= room.height;
  const showsPosition = !isWhole && room.height >= MIN_ROWS_FOR_POSITION;
  const height = room.height - depth - Number(showsPosition);
  const rows = inView(pointed[0], count, height);
  const gap = Math.min(2, Math.floor(height / count) - 1);
  const indent = Math.max(0, (room.width - margin - columns.length * width) >> 1);

  const labels = shortenedApart(gestures, margin - 1);
  const titles = shortenedApart(gestures, depth < depthNeeded ? depth * width - 1 : room.width);
  const isHighlighted = setOf(highlighted);
  const isUnknown = setOf(
    unknown.flatMap(([a, b]): Pair[] => [
      [a, b],
      [b, a],
    ]),
  );
  function cell(row: number, column: number): string {
    const [text, colour] = isUnknown(row, column)
      ? ['?', tone.warning]
      : [textAt(row, column), toneFor(matrix[row][column])];
    // Ink is slower over a coloured blank than over a plain one.
    if (!isHighlighted(row, column))
      return pad(text, width, 'center').replace(/\S.*\S|\S/, paintOf(colour));
    const paint = paintOf({ ...colour, dimColor: false, bold: true, inverse: true });
    return paint(`[${pad(text, width - BRACKETS, 'center')}]`);
  }
  function line(row: number): string {
    const name = pad(labels[row], margin - 1, 'right');
    const cells = columns.map((column) => cell(row, column)).join('');
    return `${' '.repeat(indent)}${row === pointed[0] ? theme.selected(name) : name} ${cells}`;
  }

  const headings = columns.map((column, at) => ({
    name: titles[column],
    centre: indent + margin + (at + 0.5) * width,
    paint: column === pointed[1] ? theme.selected : theme.plain,
    level: column % depth,
  }));
  const span = (shown: number[]) => `${shown[0] + 1}-${shown[0] + shown.length}`;
  const position = `Rows ${span(rows)}, columns ${span(columns)} of ${count}`;
  return [
    ...Array.from({ length: depth }, (_, level) =>
      headingLine(
        headings.filter((heading) => heading.level === level),
        room.width,
      ),
    ),
    ...rows.flatMap((row) => [...Array<string>(Math.max(0, gap)).fill(''), line(row)]),
    ...(showsPosition
      ? [theme.quiet(pad(shortened(position, room.width), room.width, 'right'))]
      : []),
  ];
}

function setOf(pairs: readonly Pair[]): (row: number, column: number) => boolean {
  const keys = new Set(pairs.map(String));
  return (row, column) => keys.has(`${row},${column}`);
}

/** The roomiest wording that fits in this width, and the width that its cells take. */
function cellsOf(game: GestureGame, room: number) {
  const payoffs = payoffsOf(game);
  const most = hasPoints(game) ? String(Math.max(...payoffs.map((row) => Math.max(...row)))) : '';
  const text = (word: string, points: string) =>
    word.length > 1 ? `${word} ${points}`.trim() : word + points;
  const widthFor = ([loss]: string[]) => text(loss, most).length + BRACKETS;
  const wording = WORDINGS.find((words) => widthFor(words) <= room) ?? WORDINGS[2];
  const width = Math.max(widthFor(wording), Math.min(room, MAX_CELL_WIDTH));

  function textAt(row: number, column: number): string {
    if (row === column) return '·';
    const payoff = payoffs[row][column];
    const points = most && payoff !== 0 ? String(Math.abs(payoff)) : '';
    const verb = wording === WORDINGS[0] && payoff > 0 && game.verbs[row][column];
    if (verb && widthOf(`${verb} ${points}`.trim()) <= width - BRACKETS)
      return `${verb} ${points}`.trim();
    return text(wording[Math.sign(payoff) + 1], points);
  }
  return { width, textAt };
}

interface Heading {
  readonly name: string;
  readonly centre: number;
  readonly paint: (text: string) => string;
}

/** Names that would touch are staggered over several rows. */
function headingRowsFor(names: readonly string[], width: number): number {
  const widths = names.map(widthOf);
  const touch = (depth: number) =>
    widths.some(
      (own, at) => (own + (widths.at(at + depth) ?? own - width)) / 2 + 1 > depth * width,
    );
  let depth = 1;
  while (touch(depth)) depth++;
  return depth;
}

function headingLine(headings: readonly Heading[], room: number): string {
  let [line, end] = ['', -1];
  for (const { name, centre, paint } of headings) {
    const centred = Math.min(Math.floor(centre - widthOf(name) / 2), room - widthOf(name));
    const start = Math.max(end + 1, centred);
    const text = shortened(name, room - start);
    line += ' '.repeat(start - Math.max(0, end)) + paint(text);
    end = start + widthOf(text);
  }
  return line;
}
