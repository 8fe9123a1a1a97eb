// What the parts of the poster draw with. The circle's centre is at 0, 0, and y runs down.
import { widthOf } from '#report/columns.js';
import { element, rounded, type Attributes } from '#report/svg-elements.js';

export const PAPER = '#fdfbf6';
export const INK = '#23262d';
export const QUIET = '#6b7079';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A picture of the game, how far it reaches from the centre, and how to read it. */
export interface Figure {
  readonly shapes: readonly string[];
  readonly reach: { readonly side: number; readonly up: number; readonly down: number };
  readonly legend: readonly string[];
}

export const coordinates = ({ x, y }: Point) => `${rounded(x)} ${rounded(y)}`;

/** A line of text whose middle is level with the point. */
export function text(content: string, { x, y }: Point, size: number, style: Attributes = {}) {
  return element('text', { x, y: y + 0.35 * size, 'font-size': size, ...style }, content);
}

/** In ems. The viewer picks the font, so this allows for a wide one. */
export const textWidth = (content: string) => 0.62 * widthOf(content);

/** The point at a distance from the centre, this share of a turn clockwise from the top. */
export function polar(turn: number, radius: number): Point {
  return { x: radius * Math.sin(2 * Math.PI * turn), y: -radius * Math.cos(2 * Math.PI * turn) };
}

/** How far some points or discs reach from the centre. */
export function reachOf(points: readonly (Point & { radius?: number })[]): Figure['reach'] {
  const furthest = (measure: (point: Point) => number) =>
    Math.max(...points.map((point) => measure(point) + (point.radius ?? 0)));
  return {
    side: furthest(({ x }) => Math.abs(x)),
    up: furthest(({ y }) => -y),
    down: furthest(({ y }) => y),
  };
}

export const distance = (a: Point, b: Point) => Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);

/** The point this far from `from` towards `to`, and this far to its right. */
export function along(from: Point, to: Point, forward: number, right = 0): Point {
  const length = distance(from, to);
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + x * forward - y * right, y: from.y + y * forward + x * right };
}

export function arrowhead(from: Point, tip: Point, length: number, fill: string): string {
  const corners = [[0], [length, 0.42 * length], [0.78 * length], [length, -0.42 * length]];
  const points = corners.map(([back, aside]) => coordinates(along(tip, from, back, aside)));
  return element('path', { d: `M${points.join('L')}Z`, fill });
}

const PALETTE = [
  '#d1453b',
  '#d9771c',
  '#a58a0a',
  '#3a9447',
  '#12909a',
  '#2f6fd0',
  '#7a52c7',
  '#c2428f',
];

/** The colour at this share of the way round, of a rainbow that is dark enough to write in. */
export function colourAt(turn: number): string {
  const place = turn * PALETTE.length;
  const before = Math.floor(place);
  return blend(PALETTE[before], PALETTE[(before + 1) % PALETTE.length], place - before);
}

export function blend(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}
