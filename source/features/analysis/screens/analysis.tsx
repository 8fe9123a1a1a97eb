import {
  isPlayedByName,
  opponentsWith,
  type GestureGame,
  type Outcome,
} from '#domain/gestures/game.js';
import { analyse } from '#domain/gestures/solver/analysis.js';
import { listed } from '#domain/words.js';
import { Diagram } from '#ui/components/illustration.js';
import { FILL, Measured, Panel, Row, Stack } from '#ui/components/layout.js';
import { Scroll } from '#ui/components/scroll.js';
import { Line, Paragraph, Paragraphs } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { CHANGE, cycleIndex, EDIT, SCROLL, USUAL } from '#ui/keys.js';
import { pageKey, Tabs } from '#ui/parts/pages.js';
import type { Route } from '#ui/routes.js';
import type { KeyTable, Screen, ViewProps } from '#ui/screen.js';
import { useTask, WORKING } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import { BestPlay } from '../components/best-play.js';
import { cycleExamples, findings, whyNeverThrown } from '../report/analysis.js';
import { RuleTable } from './rule-table.js';

const PAGES = ['Best play', 'Rule table', 'Classic table'] as const;
const MOST_CYCLES = 5;
const MOST_NAMED = 7;

interface State {
  readonly game: GestureGame;
  readonly page: (typeof PAGES)[number];
  /** The gesture whose wins and losses are lit. */
  readonly pointed: number;
}

const keys = (state: State): KeyTable<State> => [
  pageKey(PAGES, state),
  {
    ...CHANGE,
    does: 'gesture',
    about: "Light another gesture's wins and losses",
    when: state.page === 'Best play',
    update: (_, key) => ({
      ...state,
      pointed: cycleIndex(state.pointed, key, state.game.gestures.length),
    }),
  },
  SCROLL,
  {
    ...EDIT,
    about: 'Open the game in the workshop',
    button: 'Edit in the workshop',
    run: ({ shell }) =>
      shell.replace({ screen: 'editor', design: { game: state.game, marks: [] } }),
  },
  ...USUAL,
];

export const analysisScreen: Screen<Route<'analysis'>, State> = {
  open: ({ game }) => ({ game, page: PAGES[0], pointed: 0 }),
  keys,
  heading: ({ game, page }) => ({
    title: game.name,
    status: <Tabs names={PAGES} current={page} />,
  }),
  View,
};

function View({ state }: ViewProps<State>) {
  const { width } = useShell().size;
  const { game, page, pointed } = state;
  if (page !== 'Best play') {
    return (
      <Panel title="Who beats whom" {...FILL}>
        <Measured>
          {(room) => <RuleTable game={game} room={room} isClassic={page === 'Classic table'} />}
        </Measured>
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
  const reasons = analysis.neverThrow.map((gesture) => whyNeverThrown(game, analysis, gesture));
  const [fairness, balance, ...rest] = findings(game, analysis);
  return (
    <Scroll>
      <Stack flexDirection={isPlayedByName(game) ? 'column-reverse' : 'column'} rowGap={1}>
        <BestPlay game={game} analysis={analysis} />
        <Stack>
          <Paragraphs texts={[fairness, balance, ...reasons, ...rest]} />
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
