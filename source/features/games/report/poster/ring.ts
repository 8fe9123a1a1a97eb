import { opponentsWith, type GestureGame } from '#domain/gestures/game.js';
import type { Analysis } from '#domain/gestures/solver/analysis.js';
import { percentage } from '#domain/percentage.js';
import { element } from '#report/svg-elements.js';
import * as draw from './shapes.js';
import type { Figure } from './shapes.js';

const { colourAt, coordinates, polar, text, textWidth, INK, QUIET } = draw;

/** The share of the radius that the arcs leave empty, for the caption. */
const HOLE = 0.36;

/**
 * The gestures round a ring, for a game with too many arrows to follow. Each has an arc that winds
 * inwards, and is thick where it passes the gestures that it beats.
 */
export function ringFigure(game: GestureGame, analysis: Analysis): Figure {
  const count = game.gestures.length;
  const radius = Math.max(400, 3.6 * count);
  const spacing = (2 * Math.PI * radius) / count;
  const size = Math.min(24, 0.7 * spacing);
  const evenly = new Set(analysis.probabilities).size === 1;
  const most = Math.max(...analysis.shares);

  const labels = game.gestures.map((name, gesture) => {
    const share = analysis.shares[gesture];
    return evenly || share === 0 ? name : `${name} · ${percentage(share)}`;
  });
  const start = radius + (game.emoji ? 2.6 : 1) * size;
  const gestures = labels.flatMap((label, gesture) => {
    const turn = gesture / count;
    const { x, y } = polar(turn, radius);
    const share = analysis.shares[gesture];
    const dot = { cx: x, cy: y, r: size * (0.2 + 0.25 * Math.sqrt(share / most)) };
    const colour = colourAt(turn);
    const emoji = game.emoji?.[gesture];
    const side = turn < 0.5 ? 1 : -1;
    return [
      element('circle', {
        ...dot,
        stroke: colour,
        'stroke-width': 1.5,
        fill: share > 0 ? colour : draw.PAPER,
      }),
      ...(emoji ? [text(emoji, polar(turn, radius + 1.5 * size), 1.2 * size)] : []),
      text(label, { x: side * start, y: 0 }, size, {
        transform: `rotate(${(360 * turn - 90 * side).toFixed(1)})`,
        'text-anchor': side > 0 ? 'start' : 'end',
        'font-weight': gesture === 0 ? 'bold' : undefined,
        fill: draw.blend(colour, INK, 0.45),
      }),
    ];
  });
  const tips = labels.map((label, gesture) =>
    polar(gesture / count, start + size * textWidth(label)),
  );

  return {
    shapes: [...drawArcs(game, radius), ...gestures, ...drawCaption(game, HOLE * radius)],
    reach: draw.reachOf(tips),
    legend: [
      'An arc winds in from each gesture, and is thick where it passes those that the gesture beats.',
      ...(game.payoffs ? ['Some wins are worth more points than others, which is not shown.'] : []),
      evenly
        ? `Best play throws each gesture 1/${count} of the time.`
        : 'The figures show how often best play throws each gesture; it never throws a hollow one.',
    ],
  };
}

function drawArcs({ matrix }: GestureGame, radius: number): string[] {
  const count = matrix.length;
  const beats = (gesture: number, steps: number) =>
    matrix[gesture][(gesture + steps + count) % count] > 0;
  const gestures = [...matrix.keys()];
  const lengthOf = (way: number) =>
    Math.max(
      1,
      ...gestures.map((gesture) => gestures.findLastIndex((steps) => beats(gesture, way * steps))),
    );
  // The arcs go the way round that keeps them shorter.
  const way = lengthOf(1) <= lengthOf(-1) ? 1 : -1;
  const length = lengthOf(way);
  const inwards = ((1 - HOLE) * radius) / (length + 1);
  const at = (gesture: number, steps: number) =>
    polar((gesture + way * steps) / count, radius - steps * inwards);
  // Enough points to a step for a smooth curve.
  const parts = Math.ceil(120 / count);

  function pathOf(gesture: number, isDrawn: (steps: number) => boolean): string {
    let path = '';
    for (let steps = 1; steps <= length; steps++) {
      if (!isDrawn(steps)) continue;
      const from = steps === 1 ? 0 : steps - 0.5;
      if (steps === 1 || !isDrawn(steps - 1)) path += `M${coordinates(at(gesture, from))}`;
      for (let part = 1; part <= parts; part++) {
        path += `L${coordinates(at(gesture, from + ((steps + 0.5 - from) * part) / parts))}`;
      }
    }
    return path;
  }

  const weight = Math.min(6, 0.42 * inwards);
  const arcs = gestures.map((gesture) => {
    const d = pathOf(gesture, (steps) => beats(gesture, way * steps));
    const stroke = draw.blend(colourAt(gesture / count), draw.PAPER, 0.25);
    // A hairline leads the eye across the gaps.
    const whole = pathOf(gesture, () => true);
    const hairline = element('path', { d: whole, stroke, 'stroke-width': weight / 8 });
    return (d === whole ? '' : hairline) + element('path', { d, stroke });
  });
  // The first gesture's arc is the example, with a spoke to each gesture that it beats.
  const spokes = gestures
    .filter((steps) => beats(0, way * steps))
    .map(
      (steps) =>
        `M${coordinates(at(0, steps))}L${coordinates(polar((way * steps) / count, radius))}`,
    );
  const example = [
    element('path', { d: spokes.join(''), 'stroke-width': 0.7, opacity: 0.4 }),
    element('path', { d: pathOf(0, () => true), 'stroke-width': 1 }),
    element('path', { d: pathOf(0, (steps) => beats(0, way * steps)), 'stroke-width': weight + 2 }),
  ];
  return [
    element('g', { fill: 'none', 'stroke-width': weight }, arcs),
    element('g', { fill: 'none', stroke: INK }, example),
    draw.arrowhead(
      at(0, length + 0.4),
      draw.along(at(0, length + 0.5), at(0, length + 0.4), -14),
      22,
      INK,
    ),
  ];
}

function drawCaption(game: GestureGame, room: number): string[] {
  const [wins, losses, ties] = ([1, -1, 0] as const).map(
    (outcome) => opponentsWith(game, 0, outcome).length,
  );
  const s = game.plural[0] ? '' : 's';
  const name = game.gestures[0];
  const size = room / 7;
  const lines = [
    `beat${s} ${wins}`,
    `lose${s} to ${losses}`,
    ...(ties > 0 ? [`tie${s} with ${ties}`] : []),
  ];
  const top = -0.7 * size * lines.length;
  return [
    text(
      name,
      { x: 0, y: top - 0.3 * size },
      Math.min(1.8 * size, (1.4 * room) / textWidth(name)),
      { 'font-weight': 'bold' },
    ),
    ...lines.map((line, row) =>
      text(line, { x: 0, y: top + 1.4 * size * (row + 1) }, size, { fill: QUIET }),
    ),
  ];
}
