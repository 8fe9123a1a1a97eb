import { widthOf } from '#report/columns.js';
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
  text,
  tintOf,
  TITLE,
} from '#report/svg.js';
import type { Standings } from '../model/standings.js';
import {
  circumstances,
  crossGrid,
  hasForfeits,
  HOW_FORFEITS_COUNT,
  HOW_TO_READ,
  HOW_TO_READ_SCORES,
  inOrder,
  mixHeading,
  mixInWords,
  standingsGrid,
  verdict,
} from './words.js';

const LINE = 20;

/** A page that is filled from the top, and is as large as what is put on it. */
class Page {
  readonly shapes: string[] = [];
  right = 0;
  bottom = MARGIN;

  line(content: string, style = NOTE): void {
    this.bottom += LINE;
    this.shapes.push(text(MARGIN, this.bottom, content, style));
    this.right = Math.max(this.right, MARGIN + widthOf(content) * CELL * (style.scale ?? 1));
  }

  /** `isWords` tells the columns that are no figures, and `isScore` those to tint by their sign. */
  table(
    grid: string[][],
    isWords: (column: number) => boolean,
    isScore: (column: number) => boolean,
  ): void {
    const edges = edgesOf(grid);
    this.bottom += PADDING;
    grid.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        const [left, right, y] = [edges[column], edges[column + 1], this.bottom + LINE];
        const fill = row === 0 ? COLOUR.shade : tintOf(isScore(column) ? Number(cell) : 0);
        this.shapes.push(
          box(left, this.bottom, right - left, ROW, fill),
          isWords(column)
            ? text(left + PADDING, y, cell, { bold: row === 0 })
            : text(right - PADDING, y, cell, { bold: row === 0, anchor: 'end' }),
        );
      });
      this.bottom += ROW;
    });
    this.right = Math.max(this.right, edges[edges.length - 1]);
  }

  space(): void {
    this.bottom += PADDING;
  }
}

export function tournamentAsSvg(standings: Standings): string[] {
  const { game } = standings.tournament;
  const title = `Tournament: ${game.name}`;
  const mixes = [mixHeading(game), ...inOrder(standings).map((row) => mixInWords(row, game))];
  const grid = standingsGrid(standings).map((cells, row) => [...cells, mixes[row]]);

  const page = new Page();
  page.line(title, { scale: TITLE, bold: true });
  page.line(circumstances(standings));
  page.space();
  page.line(verdict(standings), { bold: true });
  page.table(
    grid,
    (column) => column < 2 || column === grid[0].length - 1,
    (column) => column === 2,
  );
  for (const note of HOW_TO_READ) page.line(note);
  if (hasForfeits(standings)) page.line(HOW_FORFEITS_COUNT);
  page.space();
  page.table(
    crossGrid(standings),
    (column) => column === 0,
    (column) => column > 0,
  );
  page.line(HOW_TO_READ_SCORES);
  return picture(title, Math.ceil(page.right + MARGIN), page.bottom + MARGIN, page.shapes);
}
