import type { GestureGame } from '#domain/gestures/game.js';
import type { SummaryTable } from '#domain/gestures/reporter.js';

/** A summary table as somebody wrote it. Whatever it does not state is absent. */
export interface WrittenTable
  extends
    Pick<SummaryTable, 'rows' | 'columns' | 'cells'>,
    Partial<Pick<SummaryTable, 'rowTotals' | 'columnTotals' | 'net'>> {
  readonly game: GestureGame;
  /** Of its headings. */
  readonly line: number;
  readonly rounds?: number;
  /** The Computer has the columns, and the Friend the rows. */
  readonly isTransposed?: boolean;
  /** Why it is not a whole table, if it is not. Its figures then mean nothing. */
  readonly defect?: string;
}

/** One table, read as each game that its headings fit, the likeliest first. With none, only its line is known. */
export interface Found {
  readonly line: number;
  readonly readings: readonly WrittenTable[];
}
