import { Text } from 'ink';
import { useMemo } from 'react';
import {
  hasPoints,
  isPlayedByName,
  opponentsWith,
  payoffsOf,
  type GestureGame,
  type Outcome,
} from '#domain/gestures/game.js';
import { analyse } from '#domain/gestures/solver/analysis.js';
import { listed } from '#domain/words.js';
import { widest } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { Diagram } from '#ui/components/illustration.js';
import { Centre, FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Scroll, useVisible } from '#ui/components/scroll.js';
import { Columns, Line, Paragraph, Paragraphs, Tabs } from '#ui/components/text.js';
import { BACK, cycleChoice, cycleIndex, HELP, QUIT, SCROLL } from '#ui/keys.js';
import type { Route } from '#ui/routes.js';
import type { KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { useTask, WORKING } from '#ui/task.js';
import { tone, toneFor } from '#ui/theme.js';
import { BestPlay } from '../components/best-play.js';
import { cycleExamples, findings } from '../report/analysis.js';

const PAGES = ['Best play', 'Rule table'] as const;
const OUTCOMES = ['loses', 'ties', 'wins'];
const MOST_CYCLES = 5;
const MOST_NAMED = 7;

interface State {
  readonly game: GestureGame;
  readonly page: (typeof PAGES)[number];
  /** The gesture whose wins and losses are lit. */
  readonly pointed: number;
}
type Action = Pressed<'page' | 'point'>;

function reduce(state: State, { type, key }: Action): State {
  if (type === 'page') return { ...state, page: cycleChoice(PAGES, state.page, key) };
  return { ...state, pointed: cycleIndex(state.pointed, key, state.game.gestures.length) };
}

export const ANALYSIS_KEYS: KeyTable<State, Action> = [
  {
    keys: ['enter', 'tab', 'shift+tab'],
    label: 'enter',
    does: 'other page',
    about: 'Switch between the best play and the rule table',
    action: 'page',
  },
  {
    keys: ['left', 'right'],
    does: 'gesture',
    about: "Light another gesture's wins and losses",
    when: ({ page }) => page === 'Best play',
    action: 'point',
  },
  { ...SCROLL, label: '↑↓', does: 'scroll' },
  {
    keys: ['w'],
    does: 'workshop',
    about: 'Open the game in the workshop',
    run: ({ state: { game }, shell }) =>
      shell.replace({ screen: 'editor', design: { game, marks: [] } }),
  },
  HELP,
  BACK,
  QUIT,
];

export const analysisScreen: Screen<Route<'analysis'>, State, Action> = {
  open: ({ game }) => ({ game, page: PAGES[0], pointed: 0 }),
  reduce,
  keys: () => ANALYSIS_KEYS,
  heading: ({ game, page }) => ({
    title: game.name,
    status: <Tabs names={PAGES} current={page} />,
  }),
  View,
};

function View({ state }: ViewProps<State, Action>) {
  const { width } = useShell().size;
  const { game, page, pointed } = state;
  if (page === 'Rule table') {
    return (
      <Panel title="Who beats whom" {...FILL}>
        <Measured>{(room) => <RuleTable game={game} room={room} />}</Measured>
      </Panel>
    );
  }
  return (
    <Row {...FILL}>
      {width >= 72 && (
        <Panel title={game.gestures[pointed]} width={isPlayedByName(game) ? '60%' : '55%'}>
          <Diagram game={game} pointed={pointed} />
          <WinsAndLosses game={game} gesture={pointed} />
        </Panel>
      )}
      <Panel title="How often to throw each" {...FILL}>
        <Findings game={game} />
      </Panel>
    </Row>
  );
}

/** What a gesture beats and loses to: by name, or in a large game by number. */
function WinsAndLosses({ game, gesture }: { game: GestureGame; gesture: number }) {
  const others = (outcome: Outcome) => {
    const names = opponentsWith(game, gesture, outcome).map((other) => game.gestures[other]);
    return names.length > MOST_NAMED ? `${names.length} gestures` : listed(names) || 'nothing';
  };
  return (
    <Stack minHeight={2}>
      <Paragraph {...tone.win}>Wins against {others(1)}.</Paragraph>
      <Paragraph {...tone.loss}>Loses to {others(-1)}.</Paragraph>
    </Stack>
  );
}

/** Many bars would push the words out of sight, so then the words come first. */
function Findings({ game }: { readonly game: GestureGame }) {
  const { result: analysis } = useTask(analyse, game);
  if (!analysis) return <Line>{WORKING}</Line>;
  return (
    <Scroll>
      <Stack flexDirection={isPlayedByName(game) ? 'column-reverse' : 'column'} rowGap={1}>
        <BestPlay game={game} analysis={analysis} />
        <Stack>
          <Paragraphs texts={findings(game, analysis)} />
          {cycleExamples(game, MOST_CYCLES).map((cycle) => (
            <Paragraph key={cycle} {...tone.accent}>
              {cycle}
            </Paragraph>
          ))}
        </Stack>
      </Stack>
    </Scroll>
  );
}

/** "wins 3" in a game with points; with `inWords`, what the row does to the column. */
function cellOf(game: GestureGame, row: number, column: number, inWords: boolean): string {
  const payoff = payoffsOf(game)[row][column];
  const points = hasPoints(game) && payoff !== 0 ? ` ${Math.abs(payoff)}` : '';
  return ((inWords && game.verbs[row][column]) || OUTCOMES[Math.sign(payoff) + 1]) + points;
}

function widthsOf(game: GestureGame, inWords: boolean): number[] {
  const cellsOf = (column: number) =>
    game.gestures.map((_, row) => cellOf(game, row, column, inWords));
  return game.gestures.map((name, column) => 2 + widest([name, ...cellsOf(column)]));
}

/** The names stay in place while the cells scroll. Room to spare goes to verbs and to gaps. */
function RuleTable({ game, room }: { game: GestureGame; room: Size }) {
  const { gestures, matrix } = game;
  const width = room.width - widest(gestures);
  const inWords = !isPlayedByName(game) && widthsOf(game, true).reduce((a, b) => a + b) <= width;
  const widths = useMemo(() => widthsOf(game, inWords), [game, inWords]);
  const columns = useVisible('x', widths, width);
  const rows = useVisible('y', Array<number>(gestures.length).fill(1), room.height - 3);
  const gap = Math.min(3, Math.floor((room.height - 4) / (gestures.length + 1)) - 1);

  const name = (gesture: number) => <Text {...tone.selected}>{gestures[gesture]}</Text>;
  const cell = (row: number, column: number) => (
    <Text {...toneFor(matrix[row][column])}>{cellOf(game, row, column, inWords)}</Text>
  );
  const span = (shown: number[]) => `${shown[0] + 1} to ${shown[0] + shown.length}`;
  const isWhole = rows.length === gestures.length && columns.length === gestures.length;
  return (
    <Centre rowGap={1}>
      <Columns
        align={'l'.padEnd(columns.length + 1, 'r')}
        rowGap={Math.max(0, gap)}
        rows={[
          ['', ...columns.map(name)],
          ...rows.map((row) => [name(row), ...columns.map((column) => cell(row, column))]),
        ]}
      />
      <Line {...tone.quiet}>
        Read from the row's side.
        {!isWhole && ` Rows ${span(rows)}, columns ${span(columns)} of ${gestures.length}.`}
      </Line>
    </Centre>
  );
}
