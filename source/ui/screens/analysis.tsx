import { Text } from 'ink';
import type { GestureGame } from '../../domain/gestures/game.js';
import { analyse, type Analysis } from '../../domain/gestures/solver/analysis.js';
import { cycleExamples, findings } from '../../format/analysis.js';
import { widest, widthOf } from '../../format/columns.js';
import type { Size } from '../../platform/terminal/painter.js';
import { BestPlay, WORKING } from '../components/best-play.js';
import { Centre, FILL, Measured, Panel, Row, Stack } from '../components/layout.js';
import { Scroll, useVisible } from '../components/scroll.js';
import { Columns, Line, Paragraph, Paragraphs, Tabs } from '../components/text.js';
import { BACK, HELP, QUIT, SCROLL, turned } from '../keys.js';
import type { Route } from '../routes.js';
import type { KeyTable, Pressed, Screen, ViewProps } from '../screen.js';
import { useShell } from '../shell.js';
import { useTask } from '../task.js';
import { tone, toneFor } from '../theme.js';

const PAGES = ['Best play', 'Rule table'] as const;
const OUTCOMES = ['loses', 'ties', 'wins'];
const MOST_CYCLES = 20;

interface State {
  readonly game: GestureGame;
  readonly page: (typeof PAGES)[number];
}
type Action = Pressed<'page'>;

export const ANALYSIS_KEYS: KeyTable<State, Action> = [
  {
    keys: ['enter', 'tab', 'shift+tab'],
    label: 'enter',
    does: 'other page',
    about: 'Switch between the best play and the rule table',
    action: 'page',
  },
  { ...SCROLL, does: 'scroll' },
  HELP,
  BACK,
  QUIT,
];

export const analysisScreen: Screen<Route<'analysis'>, State, Action> = {
  open: ({ game }) => ({ game, page: PAGES[0] }),
  reduce: (state, { key }) => ({ ...state, page: turned(PAGES, state.page, key) }),
  keys: () => ANALYSIS_KEYS,
  heading: ({ game, page }) => ({
    title: game.name,
    status: <Tabs names={PAGES} current={page} />,
  }),
  View,
};

function View({ state: { game, page } }: ViewProps<State, Action>) {
  const { result: analysis } = useTask(analyse, game);
  return page === 'Rule table' ? (
    <Panel title="Who beats whom" {...FILL}>
      <Measured>{(room) => <RuleTable game={game} room={room} />}</Measured>
    </Panel>
  ) : (
    <Panel title="Best play" {...FILL}>
      {analysis ? <Findings game={game} analysis={analysis} /> : <Line>{WORKING}</Line>}
    </Panel>
  );
}

function Findings({ game, analysis }: { game: GestureGame; analysis: Analysis }) {
  const isWide = useShell().size.width >= 76;
  return (
    <Scroll>
      <Row flexDirection={isWide ? 'row' : 'column'} columnGap={3} rowGap={1}>
        <Stack width={isWide ? '40%' : '100%'}>
          <BestPlay game={game} analysis={analysis} />
        </Stack>
        <Stack {...(isWide && FILL)}>
          <Paragraphs texts={findings(game, analysis)} />
          {cycleExamples(game, MOST_CYCLES).map((cycle) => (
            <Paragraph key={cycle} {...tone.accent}>
              {cycle}
            </Paragraph>
          ))}
        </Stack>
      </Row>
    </Scroll>
  );
}

/** The names stay in place while the cells scroll. */
function RuleTable({ game: { gestures, matrix }, room }: { game: GestureGame; room: Size }) {
  const widths = gestures.map((name) => Math.max(widthOf(name), widest(OUTCOMES)) + 2);
  const columns = useVisible('x', widths, room.width - widest(gestures));
  const rows = useVisible('y', Array<number>(gestures.length).fill(1), room.height - 3);
  const name = (gesture: number) => <Text {...tone.selected}>{gestures[gesture]}</Text>;
  const outcome = (sign: number) => <Text {...toneFor(sign)}>{OUTCOMES[sign + 1]}</Text>;
  const span = (shown: number[]) => `${shown[0] + 1} to ${shown[0] + shown.length}`;
  const isWhole = rows.length === gestures.length && columns.length === gestures.length;
  return (
    <Centre rowGap={1}>
      <Columns
        align={'l'.padEnd(columns.length + 1, 'r')}
        rows={[
          ['', ...columns.map(name)],
          ...rows.map((row) => [name(row), ...columns.map((at) => outcome(matrix[row][at]))]),
        ]}
      />
      <Line {...tone.quiet}>
        Read from the row's side.
        {!isWhole && ` Rows ${span(rows)}, columns ${span(columns)} of ${gestures.length}.`}
      </Line>
    </Centre>
  );
}
