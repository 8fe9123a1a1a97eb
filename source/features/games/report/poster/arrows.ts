import { payoffsOf, type GestureGame } from '#domain/gestures/game.js';
import type { Analysis } from '#domain/gestures/solver/analysis.js';
import { grouped } from '#domain/words.js';
import { bestPlayFigures } from '#report/best-play.js';
import { wrap } from '#report/columns.js';
import { element } from '#report/svg-elements.js';
import * as draw from './shapes.js';
import type { Figure, Point } from './shapes.js';

const { along, coordinates, distance, text, textWidth, INK, PAPER, QUIET } = draw;

/** Past this many gestures, verbs and lines for ties would hide the arrows. */
const MOST_WITH_DETAIL = 9;
const SMALLEST_NAME = 19;
const BOLD = { 'font-weight': 'bold' };

interface Disc extends Point {
  readonly radius: number;
  readonly colour: string;
}

/** A win, or a tie if it has no points, between the edges of two discs. */
interface Link {
  readonly from: Point;
  readonly to: Point;
  readonly colour: string;
  readonly points: number;
  /** What to write on it: the first of these that fits. */
  readonly captions: readonly string[];
}

/** The gestures as discs round a circle, with an arrow from each winner to its loser. */
export function arrowFigure(game: GestureGame, analysis: Analysis): Figure {
  const count = game.gestures.length;
  const circle = count <= MOST_WITH_DETAIL ? 140 + 50 * Math.max(3, count) : 480;
  // A disc leaves room for arrows to its neighbours, and for the arrow between those two.
  const clearance = circle * (1 - Math.cos((2 * Math.PI) / count)) - 4;
  const radius = Math.min(92, 0.44 * circle * Math.sin(Math.PI / count), clearance);
  const discs = game.gestures.map((_, gesture) => ({
    ...draw.polar(gesture / count, circle),
    radius,
    colour: draw.colourAt(gesture / count),
  }));
  const links = linksOf(game, discs);
  const weight = Math.max(1.6, 18 / count);
  const mostPoints = Math.max(2, ...links.map(({ points }) => points));
  const names = namesInside(game, analysis, discs) ?? namesOutside(game, analysis, discs);
  const hasTies = game.matrix.some((row) => row.indexOf(0) !== row.lastIndexOf(0));
  const ties = count <= MOST_WITH_DETAIL ? 'A dashed line is a tie.' : 'Pairs with no arrow tie.';
  return {
    shapes: [
      ...links.map((link) => drawLink(link, weight * (1 + (link.points - 1) / (mostPoints - 1)))),
      ...drawCaptions(links, Math.max(16, 26.5 - 1.3 * count), Math.max(24, 1.6 * count + 14)),
      ...discs.map((disc, gesture) => drawDisc(disc, analysis.shares[gesture])),
      ...names.shapes,
    ],
    reach: names.reach,
    legend: [
      `Each arrow runs from a winner to its loser${game.payoffs ? ', for 1 point unless it shows more' : ''}.`,
      ...(hasTies ? [ties] : []),
      'The figure and the rim of each gesture show how often best play throws it.',
    ],
  };
}

/** Ties come first, to lie under the arrows. */
function linksOf(game: GestureGame, discs: readonly Disc[]): Link[] {
  const { gestures, verbs } = game;
  const hasDetail = gestures.length <= MOST_WITH_DETAIL;
  const links = payoffsOf(game).flatMap((row, a) =>
    row.flatMap((points, b) => {
      const gap = discs[a].radius + 10;
      const ends = { from: along(discs[a], discs[b], gap), to: along(discs[b], discs[a], gap) };
      if (points > 0) {
        const worth = points > 1 ? `+${grouped(points)}` : '';
        const verb = (hasDetail && verbs[a][b]) || '';
        const captions = [`${verb} ${worth}`.trim(), worth];
        return [{ ...ends, colour: discs[a].colour, points, captions }];
      }
      if (points < 0 || a >= b || !hasDetail) return [];
      // A tie has no arrowhead to show whose verb it is.
      const captions = [
        [a, b],
        [b, a],
      ].map(([one, other]) =>
        verbs[one][other] ? `${gestures[one]} ${verbs[one][other]} ${gestures[other]}` : '',
      );
      return [{ ...ends, colour: QUIET, points, captions }];
    }),
  );
  return links.sort((a, b) => Math.sign(a.points) - Math.sign(b.points));
}

function drawLink({ from, to, colour, points }: Link, weight: number): string {
  const line = (end: Point) => ({ d: `M${coordinates(from)}L${coordinates(end)}`, stroke: colour });
  if (points === 0) {
    return element('path', { ...line(to), 'stroke-width': 1.5, 'stroke-dasharray': '5 9' });
  }
  const head = 9 + 4 * weight;
  return (
    element('path', { ...line(along(to, from, 0.7 * head)), 'stroke-width': weight }) +
    draw.arrowhead(from, to, head, colour)
  );
}

/**
 * Writes on each link where it covers no other caption and the fewest other links, and as near the
 * middle as it can. A verb with no such place is left out, but points never are.
 */
function drawCaptions(links: readonly Link[], size: number, headRoom: number): string[] {
  const taken: Point[] = [];

  function bestPlace(link: Link, caption: string) {
    const length = distance(link.from, link.to);
    const half = (size * textWidth(caption)) / 2;
    const near = taken.filter((spot) => distanceTo(link, spot) < 1.5 * size);
    const middle = (length - headRoom / 2) / 2;
    let best = { caption, at: middle, spots: [] as Point[], fits: false, cost: Infinity };
    for (let at = half + size / 2; at + half + size / 2 + headRoom < length; at += size / 2) {
      const spots: Point[] = [];
      for (let by = -half; by <= half + 1; by += half / Math.ceil(half / size)) {
        spots.push(along(link.from, link.to, at + by));
      }
      const covers = (gap: (spot: Point) => number, least: number) =>
        spots.some((spot) => gap(spot) < least);
      const clashes = near.some((other) => covers((spot) => distance(spot, other), 1.5 * size));
      const crossed = links.filter((other) =>
        covers((spot) => distanceTo(other, spot), 0.8 * size),
      );
      const cost = 100 * Number(clashes) + crossed.length + Math.abs(at / length - 0.5);
      if (cost < best.cost) best = { caption, at, spots, fits: !clashes, cost };
    }
    return best;
  }

  return links.toReversed().flatMap((link) => {
    const places = link.captions.filter(Boolean).map((caption) => bestPlace(link, caption));
    const place = places.find(({ fits }) => fits) ?? (link.points > 1 ? places.at(-1) : undefined);
    if (!place) return [];
    taken.push(...place.spots);
    const slope =
      (Math.atan((link.to.y - link.from.y) / (link.to.x - link.from.x)) * 180) / Math.PI;
    const angle = /^\+\d\d?$/.test(place.caption) ? 0 : Math.round(slope);
    const transform = `translate(${coordinates(along(link.from, link.to, place.at))}) rotate(${angle})`;
    const [width, height] = [size * (textWidth(place.caption) + 0.5), size * 1.3];
    const pill = { x: -width / 2, y: -height / 2, width, height, rx: height / 2, fill: PAPER };
    const words = text(place.caption, { x: 0, y: 0 }, size, {
      fill: draw.blend(link.colour, INK, 0.2),
      ...(link.points > 1 && BOLD),
    });
    return element('g', { transform }, [element('rect', pill), words]);
  });
}

/** From a point to the straight line that a link lies on. */
function distanceTo({ from, to }: Link, { x, y }: Point): number {
  const area = (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  return Math.abs(area) / distance(from, to);
}

/** The rim is filled clockwise from the top, by the gesture's share of best play. */
function drawDisc({ x, y, radius, colour }: Disc, share: number): string {
  const rim = { r: radius, 'stroke-width': Math.max(5, radius / 10) };
  const [fill, stroke] = [0.9, 0.68].map((paleness) => draw.blend(colour, PAPER, paleness));
  const dashes = `${(2 * Math.PI * radius * share).toFixed(1)} 1000`;
  const filled = { ...rim, fill: 'none', stroke: colour, 'stroke-dasharray': dashes };
  return element('g', { transform: `translate(${coordinates({ x, y })}) rotate(-90)` }, [
    element('circle', { ...rim, fill, stroke }),
    share > 0 ? element('circle', filled) : '',
  ]);
}

interface Row {
  readonly content: string;
  readonly size: number;
  readonly style?: Record<string, string>;
}

const heightOf = (rows: readonly Row[]) => rows.reduce((sum, { size }) => sum + 1.2 * size, 0);

/** Rows of text, one under another, whose middle is level with the point. */
function drawRows(rows: readonly Row[], { x, y }: Point, anchor?: string): string[] {
  return rows.map(({ content, size, style }, row) => {
    const below = heightOf(rows.slice(0, row)) + 0.6 * size - heightOf(rows) / 2;
    return text(content, { x, y: y + below }, size, { ...style, 'text-anchor': anchor });
  });
}

function figureRow(analysis: Analysis, gesture: number, size: number): Row {
  const content = analysis.shares[gesture] > 0 ? bestPlayFigures(analysis)[gesture] : 'never';
  return { content, size, style: { fill: QUIET } };
}

function emojiRows(game: GestureGame, gesture: number, size: number): Row[] {
  const content = game.emoji?.[gesture];
  return content ? [{ content, size }] : [];
}

/** Nothing, unless every name can be read inside its disc. */
function namesInside(game: GestureGame, analysis: Analysis, discs: readonly Disc[]) {
  const { radius } = discs[0];
  const names = game.gestures.map((name) => wrap(name, 12, { hard: true }));
  const widest = Math.max(...names.flat().map(textWidth));
  const tallest = Math.max(...names.map(({ length }) => length));
  const size = Math.min(0.34 * radius, (1.5 * radius) / widest);
  if (size < SMALLEST_NAME || tallest > (game.emoji ? 1 : 2)) return undefined;
  const shapes = discs.flatMap((disc, gesture) =>
    drawRows(
      [
        ...emojiRows(game, gesture, 0.55 * radius),
        ...names[gesture].map((content) => ({ content, size, style: BOLD })),
        figureRow(analysis, gesture, Math.min(0.24 * radius, 0.85 * size)),
      ],
      disc,
    ),
  );
  return { shapes, reach: draw.reachOf(discs) };
}

/** A disc then holds the gesture's emoji, or else its figure. */
function namesOutside(game: GestureGame, analysis: Analysis, discs: readonly Disc[]) {
  const size = discs.length > 9 ? 24 : 28;
  const corners: Point[] = [];
  const shapes = discs.flatMap((disc, gesture) => {
    const emoji = emojiRows(game, gesture, disc.radius);
    const figure = figureRow(analysis, gesture, 0.8 * size);
    const fitting = disc.radius * Math.min(0.44, 1.5 / textWidth(figure.content));
    const inside = emoji.length > 0 ? emoji : [{ ...figure, size: fitting }];
    const name = wrap(game.gestures[gesture], discs.length > 9 ? 14 : 20, { hard: true });
    const rows = [
      ...name.map((content) => ({ content, size, style: BOLD })),
      ...(emoji.length > 0 ? [figure] : []),
    ];

    const outward = draw.polar(gesture / discs.length, 1);
    const side = Math.abs(outward.x) < 0.01 ? 0 : Math.sign(outward.x);
    const height = heightOf(rows);
    const width = 1.1 * size * Math.max(...rows.map(({ content }) => textWidth(content)));
    const x =
      disc.x + outward.x * (disc.radius + 18) - side * (1 - Math.abs(outward.x)) ** 2 * disc.radius;
    const y = disc.y + outward.y * (disc.radius + 14 + height / 2);
    corners.push({
      x: Math.abs(x) + (side ? width : width / 2),
      y: y + (Math.sign(y) * height) / 2,
    });
    return [
      ...drawRows(inside, disc),
      ...drawRows(rows, { x, y }, ['end', 'middle', 'start'][side + 1]),
    ];
  });
  return { shapes, reach: draw.reachOf([...discs, ...corners]) };
}
