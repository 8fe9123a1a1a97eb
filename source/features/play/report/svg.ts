import { circumstances, countsOf, howToRead, luckSentence } from '#domain/gestures/reporter.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import { grouped } from '#domain/words.js';
import { widest, widthOf } from '#report/columns.js';
import {
  box,
  CELL,
  COLOUR,
  edgesOf,
  MARGIN,
  NOTE,
  PADDING,
  picture,
  ROW,
  SMALL,
  text,
  tintOf,
  TITLE,
} from '#report/svg.js';
import { gridOf } from './grid.js';

const TABLE_TOP = 116;

function drawTable(grid: string[][], edges: number[]): string[] {
  return grid.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const inner = row > 0 && row < grid.length - 1 && column > 0 && column < cells.length - 1;
      const [left, right, top] = [edges[column], edges[column + 1], TABLE_TOP + row * ROW];
      return [
        box(left, top, right - left, ROW, inner ? tintOf(Number(cell)) : COLOUR.shade),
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
  const [rowsName, columnsName] = record.setup.names;
  grid[0][0] = rowsName;
  const edges = edgesOf(grid);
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

  return picture(game.name, width, height, [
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
  ]);
}
