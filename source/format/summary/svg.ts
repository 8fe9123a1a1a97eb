import { namesOf, type MatchRecord } from '../../domain/gestures/setup.js';
import {
  circumstances,
  countsOf,
  howToRead,
  luckSentence,
} from '../../domain/gestures/reporter.js';
import { grouped } from '../../domain/words.js';
import { widest, widthOf } from '../columns.js';
import { escapeXml } from '../xml.js';
import { gridOf } from './grid.js';

// A fixed-width font, so that every size follows from a count of cells.
const FONT = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const CELL = 9.1;
const ROW = 30;
const MARGIN = 28;
const PADDING = 12;
const TABLE_TOP = 116;
const SMALL = 0.86;
const TITLE = 1.35;
const COLOUR = {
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

const NOTE: Style = { scale: SMALL, fill: COLOUR.quiet };
const round = (length: number) => Number(length.toFixed(1));

function text(x: number, y: number, content: string, style: Style = {}): string {
  const { scale = 1, fill = COLOUR.ink, bold = false, anchor = 'start' } = style;
  const look = `font-size="${round(15 * scale)}" fill="${fill}"${bold ? ' font-weight="bold"' : ''}`;
  return `<text x="${round(x)}" y="${y}" text-anchor="${anchor}" ${look}>${escapeXml(content)}</text>`;
}

function box(x: number, y: number, width: number, height: number, fill: string): string {
  return `<rect x="${round(x)}" y="${y}" width="${round(width)}" height="${height}" fill="${fill}" stroke="${COLOUR.rule}"/>`;
}

/** `edges[n]` is where column n starts, and the last is where the table ends. */
function drawTable(grid: string[][], edges: number[]): string[] {
  return grid.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const inner = row > 0 && row < grid.length - 1 && column > 0 && column < cells.length - 1;
      const tint = [COLOUR.loss, COLOUR.paper, COLOUR.gain][Math.sign(Number(cell)) + 1];
      const [left, right, top] = [edges[column], edges[column + 1], TABLE_TOP + row * ROW];
      return [
        box(left, top, right - left, ROW, inner ? tint : COLOUR.shade),
        column === 0
          ? text(left + PADDING, top + 20, cell, { bold: true })
          : text(right - PADDING, top + 20, cell, { bold: !inner, anchor: 'end' }),
      ];
    }),
  );
}

export function summaryAsSvg(record: MatchRecord): string[] {
  const { game } = record.setup;
  const grid = gridOf(record, game.gestures);
  const [rowsName, columnsName] = namesOf(record.setup);
  grid[0][0] = rowsName;
  const edges = [MARGIN];
  grid[0].forEach((_, column) => {
    const cells = Math.max(4, widest(grid.map((row) => row[column])));
    edges.push(edges[column] + cells * CELL + 2 * PADDING);
  });
  const tableRight = edges[edges.length - 1];

  const counts = countsOf(record);
  const countsLeft = tableRight + MARGIN;
  const labels = widest(counts.map(({ label }) => label));
  const figures = widest(counts.map(({ count }) => grouped(count)));
  const countsRight = countsLeft + (labels + 2 + figures) * CELL;
  const notes = [howToRead(record.setup), luckSentence(record)];
  const notesTop = TABLE_TOP + Math.max(grid.length, counts.length) * ROW + ROW;
  const longestNote = widest([...notes, circumstances(record)]) * SMALL;
  const halfHeading = (widthOf(columnsName) * CELL) / 2;
  const headingAt = Math.max((edges[1] + tableRight) / 2, MARGIN + halfHeading);
  const prose = MARGIN + Math.max(longestNote, widthOf(game.name) * TITLE) * CELL;
  const width = Math.ceil(Math.max(countsRight + 7 * CELL, prose) + MARGIN);
  const height = notesTop + 20 + MARGIN;

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT}" role="img">`,
    `<title>${escapeXml(game.name)}</title>`,
    box(0, 0, width, height, COLOUR.paper),
    text(MARGIN, 46, game.name, { scale: TITLE, bold: true }),
    text(MARGIN, 70, circumstances(record), NOTE),
    text(headingAt, TABLE_TOP - 10, columnsName, { bold: true, anchor: 'middle' }),
    ...drawTable(grid, edges),
    ...counts.flatMap(({ label, count, share }, row) => {
      const y = TABLE_TOP + row * ROW + 20;
      return [
        text(countsLeft, y, label),
        text(countsRight, y, grouped(count), { bold: true, anchor: 'end' }),
        text(countsRight + 7 * CELL, y, share, { fill: COLOUR.quiet, anchor: 'end' }),
      ];
    }),
    ...notes.map((note, row) => text(MARGIN, notesTop + row * 20, note, NOTE)),
    '</svg>',
  ];
}
