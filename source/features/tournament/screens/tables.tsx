import type { GestureGame } from '#domain/gestures/game.js';
import { counted, printable } from '#domain/words.js';
import { COLUMN_GAP, fitCells, shortened, shortenedApart, widthOf } from '#report/columns.js';
import { figuresAfter } from '#report/model.js';
import type { Size } from '#platform/terminal/painter.js';
import { FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Table } from '#ui/components/table.js';
import { Bar, Line, Lines, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { List, POINTER_WIDTH } from '#ui/parts/list.js';
import { paintOf, theme, tone, toneFor } from '#ui/theme.js';
import type { Standing, Standings } from '../model/standings.js';
import {
  crossGrid,
  hasForfeits,
  HOW_TO_READ,
  mixInWords,
  signed,
  standingsGrid,
} from '../report/words.js';
import { Details } from './player-page.js';

/** The borders and padding of a Panel. */
const PANEL_EDGES = 4;
const NARROWEST_BARS = 10;
const MOST_ABOVE_DETAILS = 14;
/** In rows: the borders, the headings and the note. */
const AROUND_STANDINGS = 4;
/** In rows: the borders and the headings. */
const AROUND_DETAILS = 3;
const FEWEST_DETAILS = 9;
/** In rows. With fewer, the standings have them all. */
const ROOM_FOR_NOTES = 14;
const LONGEST_HEADING = 12;

interface Props {
  readonly standings: Standings;
  readonly selected: number;
  readonly size: Size;
}

export function StandingsPage({ standings, selected, size }: Props) {
  const { rows, tournament } = standings;
  const room = size.width - PANEL_EDGES - POINTER_WIDTH;
  // The last columns are the first to give way, and the forfeits must not.
  const grid = standingsGrid(standings).map((cells) =>
    hasForfeits(standings) ? cells.slice(0, -1).toSpliced(4, 0, ...cells.slice(-1)) : cells,
  );
  const [headings, ...lines] = fitCells(grid, room, figuresAfter(2, grid));
  const width = widthOf(headings.join(COLUMN_GAP));
  const largest = Math.max(...rows.map(({ mean = 0 }) => Math.abs(mean)));

  function lineOf(at: number, isSelected: boolean): string {
    const { mean = 0, forfeits } = rows[at];
    const [place, name, figure, ...rest] = lines[at];
    const paintName = isSelected ? theme.selected : forfeits.length > 0 ? theme.loss : theme.plain;
    return [theme.strong(place), paintName(name), paintOf(toneFor(mean))(figure), ...rest].join(
      COLUMN_GAP,
    );
  }

  const row = rows[selected];
  // The player that is pointed at gets the room that is left: its whole page, a sentence, or nothing.
  const height = Math.min(rows.length, MOST_ABOVE_DETAILS) + AROUND_STANDINGS;
  const spare = size.height - height;
  const isTall = spare >= FEWEST_DETAILS && size.width >= 80;
  return (
    <>
      <Panel title="Standings" {...(isTall ? { height } : FILL)}>
        <Stack paddingLeft={POINTER_WIDTH}>
          <Line {...tone.quiet}>{headings.join(COLUMN_GAP)}</Line>
        </Stack>
        <List count={rows.length} selected={selected}>
          {(at, isSelected) => (
            <>
              <Lines lines={[lineOf(at, isSelected)]} width={width} />
              {room - width >= NARROWEST_BARS && (
                <DivergingBar share={(rows[at].mean ?? 0) / (largest || 1)} width={room - width} />
              )}
            </>
          )}
        </List>
        {size.height >= ROOM_FOR_NOTES && size.width >= 80 && (
          <Line {...tone.quiet}>{HOW_TO_READ[1]}</Line>
        )}
      </Panel>
      {isTall && (
        <Panel title={printable(row.name)} {...FILL}>
          <Details standings={standings} row={row} most={spare - AROUND_DETAILS} />
        </Panel>
      )}
      {!isTall && size.height >= ROOM_FOR_NOTES && (
        <Panel title={printable(row.name)} height={4}>
          <Paragraph>{shortened(inBrief(row, tournament.game), 2 * room - 10)}</Paragraph>
        </Panel>
      )}
    </>
  );
}

function inBrief(row: Standing, game: GestureGame): string {
  const { forfeits } = row;
  if (forfeits.length === 0) return `It ${mixInWords(row, game)}.`;
  return `${counted(forfeits.length, 'forfeit')}. It ${printable(forfeits[0].reason)}.`;
}

/** A bar from the middle: to the right for a gain, to the left for a loss. */
function DivergingBar({ share, width }: { readonly share: number; readonly width: number }) {
  // The shortest Bar would make much of next to nothing.
  if (Math.abs(share) * width < 3) return null;
  return (
    <Row {...FILL} marginLeft={COLUMN_GAP.length}>
      <Bar share={-share} tone={tone.loss} justifyContent="flex-end" />
      <Bar share={share} tone={tone.win} />
    </Row>
  );
}

export function CrossTable({ standings }: { readonly standings: Standings }) {
  const { width } = useShell().size;
  const [headings, ...cells] = crossGrid(standings);
  const means = standings.rows.map(({ mean }) => mean);
  const names = cells.map(([name]) => name);
  const labels = shortenedApart(names, width >> 2);
  const grid = [
    [...shortenedApart(headings, LONGEST_HEADING), 'Mean'],
    ...cells.map(([, ...scores], at) => [labels[at], ...scores, signed(means[at])]),
    ['Others', ...means.map((mean) => signed(mean && -mean)), ''],
  ];
  return (
    <Measured justifyContent="center">
      {(room) => <Table grid={grid} caption="Row against column" toneOf={toneFor} room={room} />}
    </Measured>
  );
}
