import { namesOf, type MatchRecord } from '../../domain/gestures/setup.js';
import { shortened } from '../../format/columns.js';
import { gridOf, keyHeadings } from '../../format/summary/grid.js';
import type { Size } from '../../platform/terminal/painter.js';
import { toneFor } from '../theme.js';
import { Table, widthOfTable, type Grid } from './table.js';

const LONGEST_NAME = 18;

/** Where keys head the columns, each row gives its key's name, unless only the keys would fit. */
export function summaryGrid(record: MatchRecord, width: number): Grid {
  const { game } = record.setup;
  const cut = (name: string) => shortened(name, Math.min(LONGEST_NAME, Math.floor(width / 4)));
  const names = game.gestures.map(cut);
  const keys = keyHeadings(game);
  const labels = keys?.map((key, at) => `${key} ${names[at]}`);
  const named = gridOf(record, keys ?? names, labels);
  named[0][0] = cut(namesOf(record.setup)[0]);
  if (!keys || widthOfTable(named) <= width) return named;
  const bare = gridOf(record, keys);
  return widthOfTable(bare) <= width ? bare : named;
}

/** The figures are the Computer's, so it is the negative ones that are good for you. */
export function SummaryTable({ record, room }: { record: MatchRecord; room: Size }) {
  return (
    <Table
      grid={summaryGrid(record, room.width)}
      caption={namesOf(record.setup)[1]}
      toneOf={(figure) => toneFor(-figure)}
      room={room}
    />
  );
}
