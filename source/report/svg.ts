// Writes a report as a picture. The font has a fixed width, so every size follows from a count of cells.
import { printable } from '#domain/words.js';
import { widest, widthOf, wrap } from './columns.js';
import {
  factGrid,
  printableGrid,
  sectionsOf,
  type Block,
  type Fact,
  type Grid,
  type Report,
  type ScoreTable,
  type TableBlock,
} from './model.js';
import { element, svgDocument } from './svg-elements.js';

const FONT = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const FONT_SIZE = 15;
const CELL = 9.1;
const LINE = 20;
const ROW = 30;
const MARGIN = 28;
const PADDING = 12;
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
  readonly anchor?: 'middle' | 'end';
}

const TITLE: Style = { scale: 1.35, bold: true };
const NOTE: Style = { scale: 0.86, fill: COLOUR.quiet };

/** How a cell of a table is drawn. */
type CellStyle = (
  row: number,
  column: number,
) => { isLabel: boolean; isFigure: boolean; isTinted: boolean };

export function asSvg(report: Report): string[] {
  const { title = '', subtitle = '', width = Infinity } = report;
  const page = new Page(width);
  page.paragraph(title, TITLE);
  page.paragraph(subtitle, NOTE);
  for (const blocks of sectionsOf(report)) {
    page.bottom += PADDING;
    for (const block of blocks) page.draw(block);
  }
  const size = { width: Math.ceil(page.right + MARGIN), height: Math.ceil(page.bottom + MARGIN) };
  const style = { 'font-family': FONT };
  return svgDocument(
    { title: printable(title), ...size, background: COLOUR.paper, style },
    page.shapes,
  );
}

/** A page that is filled from the top, and is as large as what is put on it. */
class Page {
  readonly shapes: string[] = [];
  right = 0;
  bottom = LINE;

  constructor(private readonly columns: number) {}

  draw(block: Block): void {
    if (typeof block === 'string') return this.paragraph(block);
    switch (block.kind) {
      case 'heading':
        return this.paragraph(block.text, { bold: true });
      case 'note':
        return this.paragraph(block.text, NOTE);
      case 'list':
        return block.items.forEach(({ marker = '•', sentences }) =>
          this.paragraph([marker, ...sentences].join(' ')),
        );
      case 'table':
        return this.table(block);
      case 'scores':
        return this.scores(block);
      case 'facts':
        this.bottom = this.facts(block.facts, MARGIN, this.bottom);
        return;
      case 'verbatim':
        return block.lines.forEach((line) => this.paragraph(`| ${line}`, NOTE));
    }
  }

  paragraph(content: string, style: Style = {}): void {
    if (content === '') return;
    for (const line of wrap(printable(content), this.columns)) {
      this.text(MARGIN, this.bottom, line, style);
      this.bottom += LINE * Math.max(1, style.scale ?? 1);
    }
  }

  private table({ headings, rows, align = [], isTinted }: TableBlock): void {
    this.grid(headings ? [headings, ...rows] : rows, (row, column) => ({
      isLabel: headings !== undefined && row === 0,
      isFigure: align[column] === 'right',
      isTinted: isTinted?.(column) ?? false,
    }));
  }

  private scores({ sides, grid, caption, facts }: ScoreTable): void {
    const [[, ...headings], ...rows] = grid;
    const [rowsName, columnsName] = sides.map(printable);
    const above = this.bottom;
    const top = (this.bottom += LINE) + PADDING;
    const edges = this.grid([[rowsName, ...headings], ...rows], (row, column) => ({
      isLabel: row % rows.length === 0 || column % headings.length === 0,
      isFigure: column > 0,
      isTinted: true,
    }));
    const right = edges[edges.length - 1];
    const middle = Math.max((edges[1] + right) / 2, MARGIN + (widthOf(columnsName) * CELL) / 2);
    this.text(middle, above, columnsName, { bold: true, anchor: 'middle' });
    this.bottom = Math.max(this.bottom, this.facts(facts, right + MARGIN, top)) + PADDING;
    this.paragraph(caption, NOTE);
  }

  /** Returns where they end below. */
  private facts(facts: readonly Fact[], left: number, top: number): number {
    const rows = factGrid(facts);
    const [labels, values, asides] = [0, 1, 2].map((at) => widest(rows.map((row) => row[at])));
    const valuesEnd = left + (labels + 2 + values) * CELL;
    rows.forEach(([label, value, aside], row) => {
      const y = top + row * ROW;
      this.text(left, y, label);
      this.text(valuesEnd, y, value, { bold: true, anchor: 'end' });
      this.text(valuesEnd + (2 + asides) * CELL, y, aside, { fill: COLOUR.quiet, anchor: 'end' });
    });
    return top + rows.length * ROW;
  }

  /** Returns where each column starts, and last where the table ends. */
  private grid(rows: Grid, styleOf: CellStyle): number[] {
    const grid = printableGrid(rows);
    const edges = [MARGIN];
    for (const column of grid[0].keys()) {
      const cells = Math.max(4, widest(grid.map((row) => row[column])));
      edges.push(edges[column] + cells * CELL + 2 * PADDING);
    }
    this.bottom += PADDING;
    for (const [row, cells] of grid.entries()) {
      cells.forEach((cell, column) => {
        const { isLabel, isFigure, isTinted } = styleOf(row, column);
        const [left, right, y] = [edges[column], edges[column + 1], this.bottom];
        const fill = isLabel ? COLOUR.shade : tintOf(isTinted ? Number(cell) : 0);
        const box = { x: left, y, width: right - left, height: ROW, fill, stroke: COLOUR.rule };
        this.shapes.push(element('rect', box));
        if (isFigure) this.text(right - PADDING, y, cell, { bold: isLabel, anchor: 'end' });
        else this.text(left + PADDING, y, cell, { bold: isLabel });
      });
      this.bottom += ROW;
    }
    this.right = Math.max(this.right, edges[edges.length - 1]);
    return edges;
  }

  /** One line of text, in a row whose top is at `y`. */
  private text(x: number, y: number, content: string, style: Style = {}): void {
    const { scale = 1, fill = COLOUR.ink, bold, anchor } = style;
    const font = { 'font-size': FONT_SIZE * scale, 'font-weight': bold ? 'bold' : undefined };
    this.shapes.push(
      element('text', { x, y: y + LINE, 'text-anchor': anchor, ...font, fill }, content),
    );
    const reach = { start: 1, middle: 0.5, end: 0 }[anchor ?? 'start'];
    this.right = Math.max(this.right, x + reach * widthOf(content) * CELL * scale);
  }
}

const tintOf = (figure: number) =>
  figure > 0 ? COLOUR.gain : figure < 0 ? COLOUR.loss : COLOUR.paper;
