import type { GestureGame } from '#domain/gestures/game.js';
import type { Analysis } from '#domain/gestures/solver/analysis.js';
import { wrap } from '#report/columns.js';
import { svgDocument } from '#report/svg-elements.js';
import { arrowFigure } from './arrows.js';
import { ringFigure } from './ring.js';
import { INK, PAPER, QUIET, text, textWidth } from './shapes.js';

const MOST_FOR_ARROWS = 15;
const FONT = "'Avenir Next', 'Segoe UI', Helvetica, Arial, 'DejaVu Sans', sans-serif";
const NARROWEST = 1000;

/** The game as a circle diagram in SVG, under its name and over a legend. */
export function posterSvg(game: GestureGame, analysis: Analysis): string[] {
  const figure = (game.gestures.length <= MOST_FOR_ARROWS ? arrowFigure : ringFigure)(
    game,
    analysis,
  );
  const width = Math.ceil(Math.max(NARROWEST, 2 * figure.reach.side * 1.14));
  /** A hundredth of the width, so that a larger figure gets larger words. */
  const unit = width / 100;

  let y = 6 * unit;
  const paragraph = (content: string, size: number, style: Record<string, string>) =>
    wrap(content, Math.floor((90 * unit) / size / textWidth('m')), { hard: true })
      .filter(Boolean)
      .map((line) => {
        y += 1.35 * size;
        return text(line, { x: width / 2, y: y - 0.7 * size }, size, style);
      });

  const titleSize = Math.min(5.2, Math.max(3.4, 86 / textWidth(game.name))) * unit;
  const heading = [
    ...paragraph(game.name, titleSize, { 'font-weight': 'bold' }),
    ...paragraph(game.description, 2 * unit, { fill: QUIET }),
  ];
  const centre = Math.round(y + 5 * unit + figure.reach.up);
  y = centre + figure.reach.down + 5 * unit;
  const others = analysis.unique ? [] : ['This best play is one of many.'];
  const legend = [...figure.legend, ...others].flatMap((line) =>
    paragraph(line, 1.5 * unit, { fill: QUIET }),
  );
  const height = Math.ceil(y + 5 * unit);

  const style = { 'font-family': FONT, fill: INK, 'text-anchor': 'middle' };
  return svgDocument({ title: game.name, width, height, background: PAPER, style }, [
    ...heading,
    `<g transform="translate(${width / 2} ${centre})">`,
    ...figure.shapes,
    '</g>',
    ...legend,
  ]);
}
