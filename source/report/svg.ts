// What pictures of tables are made of.
import { widest } from './columns.js';
import { escapeXml } from './xml.js';

// A fixed-width font, so that every size follows from a count of cells.
const FONT = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";
export const CELL = 9.1;
export const ROW = 30;
export const MARGIN = 28;
export const PADDING = 12;
export const SMALL = 0.86;
export const TITLE = 1.35;
export const COLOUR = {
  paper: '#ffffff',
  ink: '#1f2328',
  quiet: '#59636e',
  rule: '#d1d9e0',
  shade: '#f6f8fa',
  gain: '#dcecff',
  loss: '#ffe8d6',
};

interface Style {
  readonly scale?: number;
  readonly fill?: string;
  readonly bold?: boolean;
  readonly anchor?: 'start' | 'middle' | 'end';
}

export const NOTE: Style = { scale: SMALL, fill: COLOUR.quiet };
const round = (length: number) => Number(length.toFixed(1));

export function text(x: number, y: number, content: string, style: Style = {}): string {
  const { scale = 1, fill = COLOUR.ink, bold = false, anchor = 'start' } = style;
  const look = `font-size="${round(15 * scale)}" fill="${fill}"${bold ? ' font-weight="bold"' : ''}`;
  return `<text x="${round(x)}" y="${y}" text-anchor="${anchor}" ${look}>${escapeXml(content)}</text>`;
}

export function box(x: number, y: number, width: number, height: number, fill: string): string {
  return `<rect x="${round(x)}" y="${y}" width="${round(width)}" height="${height}" fill="${fill}" stroke="${COLOUR.rule}"/>`;
}

export const tintOf = (figure: number): string =>
  figure > 0 ? COLOUR.gain : figure < 0 ? COLOUR.loss : COLOUR.paper;

/** Where each column starts, and last where the table ends. */
export function edgesOf(grid: readonly (readonly string[])[]): number[] {
  const edges = [MARGIN];
  grid[0].forEach((_, column) => {
    const cells = Math.max(4, widest(grid.map((row) => row[column])));
    edges.push(edges[column] + cells * CELL + 2 * PADDING);
  });
  return edges;
}

export function picture(
  title: string,
  width: number,
  height: number,
  shapes: readonly string[],
): string[] {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT}" role="img">`,
    `<title>${escapeXml(title)}</title>`,
    box(0, 0, width, height, COLOUR.paper),
    ...shapes,
    '</svg>',
  ];
}
