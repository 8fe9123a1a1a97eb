import type { LabelledRow } from './grid.js';

export interface Cell {
  readonly text: string;
  readonly row: LabelledRow;
  readonly column: string;
}
