import { Text } from 'ink';
import type { GestureGame } from '#domain/gestures/game.js';
import { analysisOf } from '#domain/gestures/solver/analysis.js';
import { powersOf } from '#domain/gestures/talker.js';
import { counted } from '#domain/words.js';
import { localTime } from '#report/time.js';
import { Diagram } from '#ui/components/illustration.js';
import { FILL, Panel, Row, Stack } from '#ui/components/layout.js';
import { Rules } from '#ui/components/rules.js';
import { Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { Tabs } from '#ui/parts/pages.js';
import type { Heading, ViewProps } from '#ui/screen.js';
import { tone, toneFor } from '#ui/theme.js';
import { markOn, pointsOf, winnerFirst, type Pair } from '../model/design.js';
import { isOnPair, isUnsaved, PAGES, type Action, type State } from './state.js';
import { Table } from './table.js';
import { Balance, Bars, Solved, Verdict } from './verdict.js';

/** From this width on, best play stands beside the table. */
export const WIDE = 72;
/** A window with this many rows beyond one a gesture also shows the diagram and the rules. */
const ROWS_FOR_MORE = 33;
/** The borders, and the longest verdict on a balanced game and on any other. */
const rowsAroundBars = (game: GestureGame) => (analysisOf(game).balanced ? 9 : 14);
const MAX_IN_WORDS = 6;

export function headingOf(state: State): Heading {
  const { versions, origin, page, doubts, earlier, autosave } = state;
  const saveStatus = isUnsaved(state) ? ' (not saved)' : origin ? ' (saved)' : '';
  const warnings = [
    autosave.failure && `Unsaved work is not being kept: ${autosave.failure}.`,
    ...doubts,
    earlier &&
      `You have unsaved work on this game, from ${localTime(earlier.changed)}. The button Resume opens it.`,
  ];
  return {
    title: `Workshop · ${versions.present.game.name}${saveStatus}`,
    status: <Tabs names={PAGES} current={page} />,
    warning: warnings.filter(Boolean).join(' '),
  };
}

export function View({ state }: ViewProps<State, Action>) {
  const { width, height } = useShell().size;
  const { versions, pointed, page } = state;
  const { game, marks } = versions.present;
  const isWide = width >= WIDE;
  const isRoomy = height >= game.gestures.length + ROWS_FOR_MORE;
  const hasWords = isRoomy && game.gestures.length <= MAX_IN_WORDS;
  return (
    <>
      <Row {...FILL} overflowY="hidden">
        <Stack {...FILL}>
          {page === 'Table' && (
            <Panel title="The row, against the column" {...FILL}>
              <Table game={game} pointed={pointed} unknown={marks.map(({ pair }) => pair)} />
            </Panel>
          )}
          {(page === 'Diagram' || isRoomy) && (
            <Panel
              title={game.gestures[pointed[0]]}
              {...(page === 'Table' ? { height: '55%' } : FILL)}
            >
              <Diagram game={game} pointed={pointed[0]} />
            </Panel>
          )}
        </Stack>
        {isWide && (
          <Stack width="35%">
            <Panel
              title={marks.length > 0 ? 'Best play, by a guess' : 'Best play'}
              {...(hasWords ? { height: game.gestures.length + rowsAroundBars(game) } : FILL)}
            >
              <Solved game={game}>
                {(analysis) => (
                  <>
                    <Bars game={game} analysis={analysis} pointed={pointed[0]} />
                    <Verdict game={game} analysis={analysis} pointed={pointed[0]} />
                  </>
                )}
              </Solved>
            </Panel>
            {hasWords && (
              <Panel title="In words" {...FILL}>
                <Rules game={game} />
              </Panel>
            )}
          </Stack>
        )}
      </Row>
      <Stack height={isWide && marks.length === 0 ? 1 : 2} paddingX={1} overflowY="hidden">
        <Caption state={state} isWide={isWide} />
      </Stack>
    </>
  );
}

/** The pointed cell in words. Beneath it is the verdict, if that has no panel. */
function Caption({ state, isWide }: { state: State; isWide: boolean }) {
  const { versions, pointed } = state;
  const { game } = versions.present;
  const mark = markOn(versions.present, pointed);
  if (mark) {
    return (
      <Paragraph {...tone.loss}>
        {mark.problem} Press w, l or t: the row wins, loses or ties.
      </Paragraph>
    );
  }
  return (
    <>
      {isOnPair(state) ? (
        <PairInWords game={game} pair={pointed} />
      ) : (
        <Line>
          <Text bold>{game.gestures[pointed[0]]}</Text> {powersOf(game, pointed[0])}.
        </Line>
      )}
      {!isWide && (
        <Solved game={game}>{(analysis) => <Balance game={game} analysis={analysis} />}</Solved>
      )}
    </>
  );
}

function PairInWords({ game, pair }: { game: GestureGame; pair: Pair }) {
  const { gestures, verbs, plural, matrix } = game;
  const [a, b] = winnerFirst(game, pair);
  const points = pointsOf(game, pair);
  const ending = plural[a] ? '' : 's';
  const verb = verbs[a][b] ?? (points > 0 ? `beat${ending}` : `tie${ending} with`);
  const worth = points > 0 ? `, for ${counted(points, 'point')}` : verbs[a][b] ? ', in a tie' : '';
  return (
    <Line>
      <Text bold>{gestures[a]}</Text>{' '}
      <Text {...(points > 0 && toneFor(matrix[pair[0]][pair[1]]))}>{verb}</Text>{' '}
      <Text bold>{gestures[b]}</Text>
      {worth}.
    </Line>
  );
}
