import { cannotOpen } from '#domain/stored.js';
import { counted, grouped, printable } from '#domain/words.js';
import { fitColumns } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Columns, Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { inView, List, POINTER_WIDTH } from '#ui/parts/list.js';
import { tone } from '#ui/theme.js';
import { RecentThrows } from '#features/play/components/index.js';
import type { SavedMatch } from '#features/play/model/index.js';
import {
  gridOf,
  keyHeadings,
  legendOf,
  matchTerms,
  plainNameOf,
} from '#features/play/report/index.js';
import { matchCells } from '../report.js';
import type { State } from './state.js';

/** The most gestures whose table fits beneath the list. */
const MOST_PREVIEWED = 5;

const HEADINGS = ['started', 'game', 'opponent', 'you'];

export function MatchList({ archive, selected }: State) {
  const { height } = useShell().size;
  const { ids, read } = archive;
  const pointed = read(ids[selected]);
  return (
    <>
      <Panel title={`Match ${grouped(selected + 1)} of ${grouped(ids.length)}`} {...FILL}>
        <Measured>
          {(room) => <Matches archive={archive} selected={selected} room={room} />}
        </Measured>
      </Panel>
      {height >= 19 && (
        <Panel
          title={`Saved as ${printable(pointed.id)}`}
          height={height >= 34 ? '45%' : MOST_PREVIEWED + 4}
        >
          {'reason' in pointed ? (
            <Paragraph>{cannotOpen(pointed)} It has been left alone.</Paragraph>
          ) : (
            <Preview match={pointed} />
          )}
        </Panel>
      )}
    </>
  );
}

/** Only those in view are read. A narrow window keeps the game and the result. */
function Matches({
  archive: { ids, read },
  selected,
  room,
}: Pick<State, 'archive' | 'selected'> & { room: Size }) {
  const shown = inView(selected, ids.length, room.height - 1);
  const matches = shown.map((at) => read(ids[at]));
  const cells = matches.map((match) =>
    'reason' in match ? HEADINGS.map(() => '') : matchCells(match),
  );
  const grid = [HEADINGS, ...cells].map((row) => (room.width >= 70 ? row : [row[1], row[3]]));
  const [headings, ...lines] = fitColumns(grid, room.width - POINTER_WIDTH);
  const rows = matches.map((match, at) =>
    'reason' in match ? `✗ ${printable(`${match.id}: ${match.reason}`)}` : lines[at],
  );
  return (
    <>
      <Row paddingLeft={POINTER_WIDTH}>
        <Line {...tone.quiet}>{headings}</Line>
      </Row>
      <List count={rows.length} selected={selected - shown[0]} height={rows.length}>
        {(at) => rows[at]}
      </List>
    </>
  );
}

function Preview({ match }: { readonly match: SavedMatch }) {
  const { game } = match.setup;
  const isWide = useShell().size.width >= 110;
  const keys = game.gestures.length <= MOST_PREVIEWED ? keyHeadings(game) : undefined;
  const [headings, ...rows] = keys ? gridOf(match, keys) : [[]];
  return (
    <Row columnGap={4} flexGrow={1}>
      {keys && <Columns align={'r'.repeat(headings.length)} headings={headings} rows={rows} />}
      <Stack {...FILL}>
        <Line bold>{game.name}</Line>
        <Line>
          {counted(match.score.rounds, 'round')}, {counted(match.score.throws, 'throw')}
        </Line>
        <Paragraph {...tone.quiet}>{matchTerms(match, plainNameOf)}</Paragraph>
        {keys && <Paragraph {...tone.quiet}>{legendOf(match).join(', ')}</Paragraph>}
      </Stack>
      {isWide && <RecentThrows record={match} />}
    </Row>
  );
}
