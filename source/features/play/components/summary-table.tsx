import type { MatchRecord } from '#domain/gestures/setup.js';
import { shortenedApart } from '#report/columns.js';
import type { Grid } from '#report/model.js';
import type { Size } from '#platform/terminal/painter.js';
import { Table, widthOfTable } from '#ui/components/table.js';
import { gridOf, keyHeadings } from '../report/grid.js';
import { toneOfWin } from './sides.js';

const LONGEST_NAME = 18;

/** Where keys head the columns, each row gives its key's name, unless only the keys would fit. */
export function summaryGrid(record: MatchRecord, width: number): Grid {
  const { game } = record.setup;
  const longest = Math.min(LONGEST_NAME, Math.floor(width / 4));
  const names = shortenedApart(game.gestures, longest);
  const keys = keyHeadings(game);
  const labels = keys?.map((key, at) => `${key} ${names[at]}`);
  const named = gridOf(record, keys ?? names, labels);
  named[0][0] = shortenedApart(record.setup.names, longest)[0];
  if (!keys || widthOfTable(named) <= width) return named;
  const bare = gridOf(record, keys);
  return widthOfTable(bare) <= width ? bare : named;
}

/** A figure has the colour of the side that it favours, so your wins are green though negative. */
export function SummaryTable({ record, room }: { record: MatchRecord; room: Size }) {
  return (
    <Table
      grid={summaryGrid(record, room.width)}
      caption={record.setup.names[1]}
      toneOf={(figure) => toneOfWin(record.setup, figure === 0 ? undefined : figure > 0 ? 0 : 1)}
      room={room}
    />
  );
}
