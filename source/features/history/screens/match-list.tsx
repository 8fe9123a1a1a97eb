import { cannotOpen } from '#domain/stored.js';
import { counted, grouped, printable } from '#domain/words.js';
import { fitColumns } from '#report/columns.js';
import { FILL, Panel, Row, Stack } from '#ui/components/layout.js';
import { Columns, Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { inView, List, POINTER_WIDTH } from '#ui/parts/list.js';
import { tone } from '#ui/theme.js';
import { RecentThrows } from '#features/play/components/index.js';
import type { SavedMatch } from '#features/play/model/index.js';
import { gridOf, keyHeadings, matchTerms, plainNameOf } from '#features/play/report/index.js';
import { matchCells } from '../report.js';
import type { State } from './state.js';

/** The most gestures whose table fits beneath the list. */
const MOST_PREVIEWED = 5;

/** The borders and padding of a Panel, and the pointer. */
const EDGES = 4 + POINTER_WIDTH;
const HEADINGS = ['started', 'game', 'opponent', 'you'];

export function MatchList({ archive: { ids, read }, selected }: State) {
  const { width, height } = useShell().size;
  const pointed = read(ids[selected]);
  const shown = inView(selected, ids.length, height);
  const cells = shown
    .map((at) => read(ids[at]))
    .map((match) => ('reason' in match ? HEADINGS.map(() => '') : matchCells(match)));
  // A narrow window keeps the game and the result.
  const grid = [HEADINGS, ...cells].map((row) => (width >= 74 ? row : [row[1], row[3]]));
  const [headings, ...lines] = fitColumns(grid, width - EDGES);
  function row(at: number) {
    const match = read(ids[at]);
    return 'reason' in match
      ? `✗ ${printable(`${match.id}: ${match.reason}`)}`
      : lines[at - shown[0]];
  }
  return (
    <>
      <Panel title={`Match ${grouped(selected + 1)} of ${grouped(ids.length)}`} {...FILL}>
        <Row paddingLeft={POINTER_WIDTH}>
          <Line {...tone.quiet}>{headings}</Line>
        </Row>
        <List count={ids.length} selected={selected}>
          {row}
        </List>
      </Panel>
      {height >= 19 && (
        <Panel title={printable(pointed.id)} height={height >= 34 ? '45%' : MOST_PREVIEWED + 4}>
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
      </Stack>
      {isWide && <RecentThrows record={match} />}
    </Row>
  );
}
