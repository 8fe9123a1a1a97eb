// Advice on outcomes and on points. The table and the best play preview the selected option.
import { applyChanges, type Change } from '#domain/gestures/changes.js';
import type { GestureGame } from '#domain/gestures/game.js';
import { counted, grouped, listed } from '#domain/words.js';
import { widthOf } from '#report/columns.js';
import { FILL, Panel, Row, Stack } from '#ui/components/layout.js';
import { Paragraph, Task } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { CHOOSE, USUAL } from '#ui/keys.js';
import { List, listKey, POINTER_WIDTH } from '#ui/parts/list.js';
import type { KeyContext, Screen } from '#ui/screen.js';
import { advise, type Advice } from '#features/analysis/model/index.js';
import { changeSentence, outcomesFinding, pointsFinding } from '#features/analysis/report/index.js';
import type { Pair } from '../model/design.js';
import { Table } from './table.js';
import { Bars, Solved } from './verdict.js';
import { WIDE } from './view.js';

export interface AdviceRequest {
  readonly game: GestureGame;
  readonly apply: (changes: readonly Change[], cells: readonly Pair[]) => void;
}

interface Option {
  readonly changes: readonly Change[];
  readonly cells: readonly Pair[];
  readonly result: GestureGame;
}

interface State extends AdviceRequest {
  /** Absent while it is being worked out. */
  readonly advice?: Advice;
  readonly options: readonly Option[];
  readonly selected: number;
}
interface Action {
  readonly type: 'advised';
  readonly advice: Advice;
}

/** The panel's borders and padding, and the pointer. */
const AROUND_LABEL = 4 + POINTER_WIDTH;
/** A lower window has room for the list alone. */
const TALL = 20;
/** From this height on, the best play before the change is shown too. */
const TALLER = 32;

/** From the side that does not lose. */
function cellOf(change: Change): Pair {
  if ('points' in change) return [change.winner, change.loser];
  const { gesture, against, outcome } = change;
  return outcome < 0 ? [against, gesture] : [gesture, against];
}

function optionOf(game: GestureGame, changes: readonly Change[]): Option {
  return { changes, cells: changes.map(cellOf), result: applyChanges(game, changes) };
}

/** The changes in words if they fit in this width, and otherwise their number. */
function labelOf(game: GestureGame, { changes }: Option, width: number): string {
  const clause = (change: Change) => {
    const [a, b] = cellOf(change).map((at) => game.gestures[at]);
    if ('points' in change) return `${a} beat ${b} for ${grouped(change.points)}`;
    return `${a} ${change.outcome === 0 ? 'tie with' : 'beat'} ${b}`;
  };
  const labels = [
    ...(changes.length === 1 ? [changeSentence(game, changes[0])] : []),
    `Let ${listed(changes.map(clause))}.`,
  ];
  const brief =
    'points' in changes[0]
      ? `Raise the points of ${counted(changes.length, 'win')}.`
      : `Change ${counted(changes.length, 'outcome')}: ${clause(changes[0])}, and more.`;
  return (
    labels.find((label) => widthOf(label) <= width) ?? (changes.length > 1 ? brief : labels[1])
  );
}

const sentencesOf = ({ game, options, selected }: State): string[] =>
  options.at(selected)?.changes.map((change) => changeSentence(game, change)) ?? [];

function reduce(state: State, { advice }: Action): State {
  const { game } = state;
  const ways = [...advice.outcomes.map(({ changes }) => changes), advice.points ?? []];
  return {
    ...state,
    advice,
    options: ways.flatMap((way) => (way.length > 0 ? optionOf(game, way) : [])),
  };
}

function applySelected({
  state: { options, selected, apply },
  shell,
}: KeyContext<State, Action>): void {
  const { changes, cells } = options[selected];
  shell.close();
  apply(changes, cells);
  shell.notify(`Made ${counted(changes.length, 'change')}. Press u to undo.`);
}

export const adviceScreen: Screen<AdviceRequest, State, Action> = {
  open: (request) => ({ ...request, options: [], selected: 0 }),
  reduce,
  keys: ({ options }) => [
    listKey(options.length),
    {
      ...CHOOSE,
      does: 'apply',
      about: 'Follow this advice',
      when: options.length > 0,
      run: applySelected,
    },
    ...USUAL,
  ],
  heading: ({ game }) => ({ title: `Workshop · ${game.name} · Advice` }),
  explain: (state) => [sentencesOf(state).join(' ')].filter(Boolean),
  View: ({ state, dispatch }) =>
    state.advice ? (
      <Options state={state} advice={state.advice} />
    ) : (
      <Task
        begin={advise}
        subject={state.game}
        onDone={(advice) => dispatch({ type: 'advised', advice })}
      >
        Looking for the smallest changes…
      </Task>
    ),
};

const findingsOf = (game: GestureGame, advice: Advice) => [
  outcomesFinding(game, advice) || 'Balanced: every gesture is worth throwing.',
  pointsFinding(game, advice),
];

function Options({ state, advice }: { state: State; advice: Advice }) {
  const { width, height } = useShell().size;
  const { game, options, selected } = state;
  const { result = game, cells = [] } = options.at(selected) ?? {};
  const pointed = cells.at(0) ?? [0, 0];
  const [onOutcomes, onPoints] = findingsOf(game, advice);
  const isTall = height >= TALL;
  const list = (from: number, to: number) => (
    <List count={to - from} selected={selected - from} height={to - from}>
      {(at) => labelOf(game, options[from + at], width - AROUND_LABEL)}
    </List>
  );
  const bestPlay = (title: string, of: GestureGame) => (
    <Panel title={title} {...FILL}>
      <Solved game={of}>
        {(analysis) => <Bars game={of} analysis={analysis} pointed={pointed[0]} />}
      </Solved>
    </Panel>
  );
  return (
    <>
      <Panel title="Advice" {...(!isTall && FILL)}>
        {(isTall || options.length === 0) && <Paragraph>{onOutcomes}</Paragraph>}
        {list(0, advice.outcomes.length)}
        {(isTall || options.length === 0) && <Paragraph>{onPoints}</Paragraph>}
        {list(advice.outcomes.length, options.length)}
        {!isTall && <Paragraph dimColor>{sentencesOf(state).join(' ')}</Paragraph>}
      </Panel>
      {isTall && (
        <Row {...FILL}>
          <Panel title={cells.length > 0 ? 'The game would be' : 'The game'} {...FILL}>
            <Table game={result} pointed={pointed} highlighted={cells} />
          </Panel>
          {width >= WIDE && (
            <Stack width="35%">
              {height >= TALLER && cells.length > 0 && bestPlay('Best play now', game)}
              {bestPlay(cells.length > 0 ? 'Best play then' : 'Best play', result)}
            </Stack>
          )}
        </Row>
      )}
    </>
  );
}
