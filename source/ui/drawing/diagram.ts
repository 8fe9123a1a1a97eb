import { opponentsWith, payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import { shortened, widest, widthOf } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { theme, type Paint } from '../theme.js';

interface Options {
  /** The gesture whose wins and losses are lit. Where one must be, it is the first by default. */
  readonly pointed?: number;
  readonly ascii?: boolean;
}

/** In braille dots, which are square: a cell is 2 wide and 4 high. */
interface Point {
  readonly x: number;
  readonly y: number;
}

const MOST_FOR_ARROWS = 11;
/** By the number of gestures, the rows in which every arrow can be told from the others. */
const ROWS_FOR_ALL_ARROWS = [0, 0, 0, 0, 9, 10, 17, 21];
/** How much wider than high the circle may be drawn. Width gives arrows room. */
const STRETCH = 1.35;
/** How far from a gesture its arrows start and end, in dots. */
const GAP = 3.5;

/**
 * The game as a circle of names, with an arrow from each winner to its loser; with less room, only one
 * gesture's arrows; and with less still, a ring. `+` and `-` mark what the pointed gesture beats and
 * loses to. No line is wider than the size, and there are exactly as many as it is high.
 */
export function diagram(game: GestureGame, size: Size, options: Options = {}): string[] {
  const { pointed, ascii = false } = options;
  const canvas = new Canvas(size, ascii);
  const count = game.gestures.length;
  // The circle is limited by the width as well as by the height.
  const rows = Math.min(size.height, size.width / 2.5);
  const allArrows = rows >= (ROWS_FOR_ALL_ARROWS.at(count) ?? Infinity);
  if (rows < 5) return canvas.lines();
  if (count > Math.min(MOST_FOR_ARROWS, Math.max(3, rows - 3)))
    drawRing(canvas, game, pointed ?? 0);
  else drawArrows(canvas, game, allArrows ? pointed : (pointed ?? 0), allArrows && !ascii);
  return canvas.lines();
}

function drawArrows(
  canvas: Canvas,
  game: GestureGame,
  pointed: number | undefined,
  withUnlit: boolean,
): void {
  const circle = new Circle(canvas, game, false);
  const places = game.gestures.map((_, gesture) => centreOfCell(circle.at(gesture)));
  const arrows = payoffsOf(game).flatMap((row, winner) =>
    row.flatMap((points, loser) => (points > 0 ? [{ winner, loser, points }] : [])),
  );
  const lit = [];
  for (const { winner, loser, points } of arrows) {
    const [from, to] = [places[winner], places[loser]];
    if (pointed === undefined) {
      canvas.line(from, to, theme.quiet);
      lit.push({ from, to, points, paint: theme.accent });
    } else if (pointed === winner || pointed === loser) {
      const paint = pointed === winner ? theme.win : theme.loss;
      canvas.line(from, to, paint);
      lit.push({ from, to, points, paint });
    } else if (withUnlit) canvas.line(from, to, theme.quiet, 3);
  }

  places.forEach((place, gesture) => {
    const { mark, paint } = lookOf(game, gesture, pointed, canvas.ascii);
    canvas.write(cellOf(place).column, cellOf(place).row, mark, paint);
    circle.label(gesture, game.gestures[gesture], paint);
  });
  for (const { from, to, paint } of lit) {
    // Where arrows meet, their heads stand back to where they have parted.
    const meets = lit.filter((other) => other.from === to || other.to === to).length;
    const back = Math.min(GAP + 1.6 * (meets - 1), distance(from, to) / 3);
    canvas.writeOnLine(from, to, back, headOf(from, to, canvas.ascii), paint);
  }
  for (const { from, to, points } of lit) {
    if (points > 1) canvas.writeOnLine(from, to, distance(from, to) / 2, `${points}`, theme.strong);
  }
}

function headOf(from: Point, to: Point, ascii: boolean): string {
  const heads = ascii ? '>v<^' : '►◢▼◣◄◤▲◥';
  const turn = Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI);
  return heads[Math.round((turn + 1) * heads.length) % heads.length];
}

function drawRing(canvas: Canvas, game: GestureGame, pointed: number): void {
  const count = game.gestures.length;
  const circle = new Circle(canvas, game, true);
  const steps = Math.ceil(circle.radius.x * 8);
  for (let step = 0; step < steps; step++) {
    const place = (step / steps) * count;
    const gesture = Math.round(place) % count;
    const outcome = game.matrix[pointed][gesture];
    const { mark, paint } = lookOf(game, gesture, pointed, canvas.ascii);
    if (canvas.ascii) {
      canvas.stroke(circle.at(place), gesture === pointed ? '.' : mark, paint);
    } else if (outcome !== 0 || step % 4 === 0) {
      // Wins are the thick arc, so that the two differ without colour.
      const depth = outcome > 0 ? 3 : 1;
      for (let inset = 0; inset < depth; inset++) canvas.dot(circle.at(place, inset), paint);
    }
  }

  const look = lookOf(game, pointed, pointed, canvas.ascii);
  const { column, row } = cellOf(circle.at(pointed));
  canvas.write(column, row, look.mark, look.paint);
  // Not every name has a row to itself. The pointed one chooses first.
  for (const gesture of new Set([pointed, ...game.gestures.keys()])) {
    const { mark, paint } = lookOf(game, gesture, pointed, canvas.ascii);
    circle.label(
      gesture,
      game.gestures[gesture],
      paint,
      gesture === pointed || canvas.ascii ? '' : mark,
    );
  }

  const [wins, losses, ties] = ([1, -1, 0] as const).map(
    (outcome) => opponentsWith(game, pointed, outcome).length,
  );
  const s = game.plural[pointed] ? '' : 's';
  circle.caption([
    [game.gestures[pointed], theme.selected],
    [`+ beat${s} ${wins}`, theme.win],
    [`- lose${s} to ${losses}`, theme.loss],
    ...(ties > 0 ? [[`= tie${s} ${ties}`, theme.quiet] as const] : []),
  ]);
}

/** How a gesture is marked, by what the pointed one does to it. */
function lookOf(game: GestureGame, gesture: number, pointed: number | undefined, ascii: boolean) {
  const disc = ascii ? 'O' : '●';
  if (pointed === undefined) return { mark: disc, paint: theme.strong };
  if (gesture === pointed) return { mark: disc, paint: theme.selected };
  const side = game.matrix[pointed][gesture] + 1;
  return { mark: '-=+'[side], paint: [theme.loss, theme.quiet, theme.win][side] };
}

/** Where the gestures stand, clockwise from the top, and their names around them. */
class Circle {
  readonly radius: Point;
  private readonly centre: Point;
  private readonly count: number;

  constructor(
    private readonly canvas: Canvas,
    { gestures }: GestureGame,
    private readonly isRing: boolean,
  ) {
    const { width, height } = canvas.size;
    this.count = gestures.length;
    // The top row is for a name, and so is the bottom one if a gesture stands in its middle.
    const pointsDown = isRing || this.count % 2 === 0;
    const depth = pointsDown ? 2 : 1 + Math.cos(Math.PI / Math.max(3, this.count));
    const y = (4 * (height - (pointsDown ? 3 : 2))) / depth;
    const beside = width - 2 * (widest(gestures) + (isRing ? 4 : 2));
    const x = Math.min(
      y * (isRing ? 1.1 : STRETCH),
      Math.max(beside, width * (isRing ? 0.33 : 0.42)) - 0.2,
    );
    this.radius = { x, y: Math.min(y, x * 1.1) };
    const spareRows = Math.floor(((y - this.radius.y) * depth) / 8);
    this.centre = { x: 2 * (width >> 1) + 1, y: 6 + 4 * spareRows + this.radius.y };
  }

  /** A gesture's place, or one between two gestures; `inset` dots inside the circle. */
  at(place: number, inset = 0): Point {
    const angle = (2 * Math.PI * place) / this.count;
    return {
      x: this.centre.x + (this.radius.x - inset) * Math.sin(angle),
      y: this.centre.y - (this.radius.y - inset) * Math.cos(angle),
    };
  }

  /** Writes a name outside the circle, with a mark on its inner side, unless the place is taken. */
  label(gesture: number, name: string, paint: Paint, mark = ''): void {
    const { canvas } = this;
    const { width } = canvas.size;
    const { column, row } = cellOf(this.at(gesture));
    const side = Math.sign(this.count / 2 - gesture) * Math.sign(gesture);
    if (side === 0) {
      const text = shortened(`${mark} ${name}`.trim(), width);
      const left = Math.min(Math.max(column - (widthOf(text) >> 1), 0), width - widthOf(text));
      return canvas.write(left, row + (gesture === 0 ? -1 : 1), text, paint);
    }
    const inner = (this.isRing ? canvas.edgeOf(row, side) : column) + 2 * side;
    if (canvas.hasText(inner, row)) return;
    const room = side > 0 ? width - inner : inner + 1;
    const cut = shortened(name, room - 2 * mark.length);
    const text = (side > 0 ? `${mark} ${cut}` : `${cut} ${mark}`).trim();
    canvas.write(side > 0 ? inner : inner + 1 - widthOf(text), row, text, paint);
  }

  /** Writes lines in the middle, if they fit. Only the first may be cut. */
  caption(lines: readonly (readonly [string, Paint])[]): void {
    const room = Math.floor(this.radius.x) - 3;
    if (lines.length > this.radius.y / 2 - 2) return;
    if (lines.slice(1).some(([text]) => text.length > room)) return;
    const { column, row } = cellOf(this.centre);
    lines.forEach(([text, paint], line) => {
      const cut = shortened(text, room);
      this.canvas.write(column - (widthOf(cut) >> 1), row - (lines.length >> 1) + line, cut, paint);
    });
  }
}

/** The bit of each braille dot, by its column and row in the cell. */
const DOTS = [
  [1, 2, 4, 64],
  [8, 16, 32, 128],
];

interface BrailleCell {
  dots: number;
  isDrawn?: boolean;
  /** Drawn instead of the dots. The cells that a text runs on into hold an empty one. */
  glyph?: string;
  isText?: boolean;
  paint: Paint;
}

/** A grid of cells to draw on with braille dots, or with ASCII strokes. Text covers both. */
class Canvas {
  private readonly rows: (BrailleCell | undefined)[][];

  constructor(
    readonly size: Size,
    readonly ascii: boolean,
  ) {
    this.rows = Array.from({ length: size.height }, () => []);
  }

  /** A cell has one colour, so a quiet dot gives way to a lit one. */
  dot(point: Point, paint: Paint): void {
    const cell = this.cellAt(point);
    if (!cell || cell.isText) return;
    cell.dots |= DOTS[Math.floor(point.x) & 1][Math.floor(point.y) & 3];
    if (paint !== theme.quiet) cell.paint = paint;
  }

  stroke(point: Point, glyph: string, paint: Paint): void {
    const cell = this.cellAt(point);
    if (cell && !cell.isText) Object.assign(cell, { glyph, paint });
  }

  /** A line between two gestures that touches neither. A larger spacing makes it dotted. */
  line(from: Point, to: Point, paint: Paint, spacing = 1): void {
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const steps = Math.round(this.ascii ? Math.max(across / 2, down / 4) : Math.max(across, down));
    const gap = Math.round((steps * GAP) / distance(from, to));
    const slant = (to.x - from.x) * (to.y - from.y) > 0 ? '\\' : '/';
    for (let step = gap; step <= steps - gap; step += spacing) {
      const point = between(from, to, step / steps);
      if (!this.ascii) this.dot(point, paint);
      else if (down > 1.5 * across) this.stroke(point, down > 5 * across ? '|' : slant, paint);
      else this.stroke(point, "'--."[Math.floor(point.y) & 3], paint);
    }
  }

  /** Writes on a line, about `back` dots from its end, in a free cell that it crosses squarely. */
  writeOnLine(from: Point, to: Point, back: number, text: string, paint: Paint): void {
    const length = distance(from, to);
    const places = Array.from({ length: 16 }, (_, further) => {
      const point = between(to, from, (back + further / 2) / length);
      return { ...cellOf(point), cost: distance(point, centreOfCell(point)) + further / 10 };
    });
    const free = places.filter(({ column, row }) => !this.hasText(column, row));
    const best = free.sort((a, b) => a.cost - b.cost).at(0);
    if (best) this.write(best.column - (text.length >> 1), best.row, text, paint);
  }

  /** Writes the text, unless it would leave the canvas or cover other text. */
  write(column: number, row: number, text: string, paint: Paint): void {
    const end = column + widthOf(text);
    if (column < 0 || end > this.size.width || row < 0 || row >= this.size.height) return;
    for (let at = column; at < end; at++) if (this.hasText(at, row)) return;
    for (let at = column; at < end; at++) {
      const glyph = at === column ? text : '';
      this.rows[row][at] = { ...this.rows[row][at], dots: 0, glyph, isText: true, paint };
    }
  }

  hasText(column: number, row: number): boolean {
    return this.rows[row]?.[column]?.isText ?? false;
  }

  /** The rightmost column that is drawn on in a row, or the leftmost for a negative side. */
  edgeOf(row: number, side: number): number {
    const isDrawn = (cell: BrailleCell | undefined) => cell?.isDrawn;
    return side > 0 ? this.rows[row].findLastIndex(isDrawn) : this.rows[row].findIndex(isDrawn);
  }

  lines(): string[] {
    return this.rows.map((cells) => {
      let [line, run] = ['', ''];
      let paint: Paint = theme.plain;
      for (const cell of cells) {
        if (cell && cell.paint !== paint) [line, run, paint] = [line + paint(run), '', cell.paint];
        run += cell ? (cell.glyph ?? String.fromCharCode(0x2800 + cell.dots)) : ' ';
      }
      return line + paint(run);
    });
  }

  private cellAt(point: Point): BrailleCell | undefined {
    const { column, row } = cellOf(point);
    if (column < 0 || column >= this.size.width || row < 0 || row >= this.size.height) return;
    return (this.rows[row][column] ??= { dots: 0, isDrawn: true, paint: theme.quiet });
  }
}

const cellOf = ({ x, y }: Point) => ({ column: Math.floor(x / 2), row: Math.floor(y / 4) });
const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

function centreOfCell(point: Point): Point {
  const { column, row } = cellOf(point);
  return { x: 2 * column + 1, y: 4 * row + 2 };
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
