import { useLayoutEffect, useMemo } from 'react';
import type { Catalogue } from '#domain/pong/catalogue.js';
import { countByLength, type Lengths } from '#domain/pong/lengths.js';
import { counted, grouped } from '#domain/words.js';
import { FILL, Measured, Panel } from '#ui/components/layout.js';
import { Line, Lines, Paragraph, Working } from '#ui/components/text.js';
import { ARROWS, BACK, clampIndex, HELP, JUMPS, QUIT } from '#ui/keys.js';
import type { KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { useTask } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import { countBars } from '../report/games.js';
import { countIn, shareOf } from '../report/numbers.js';
import { histogram } from './histogram.js';
import { nameOf } from './selection.js';

const LENGTHS_IN_A_JUMP = 10;

interface State {
  readonly catalogue: Catalogue;
  /** Absent while they are being counted. */
  readonly lengths?: readonly (readonly [turns: number, games: bigint])[];
  readonly pointed: number;
}
type Action = Pressed<'move'> | { readonly type: 'counted'; readonly lengths: Lengths };

function reduce(state: State, action: Action): State {
  if (action.type === 'move') {
    const count = state.lengths?.length ?? 0;
    return { ...state, pointed: clampIndex(state.pointed, action.key, count, LENGTHS_IN_A_JUMP) };
  }
  const lengths = [...action.lengths];
  const commonest = countBars(lengths).findIndex(({ size }) => size === 1);
  return { ...state, lengths, pointed: commonest };
}

const KEYS: KeyTable<State, Action> = [
  {
    keys: [...ARROWS, ...JUMPS],
    label: '←→',
    does: 'length',
    about: 'Point at a length',
    when: ({ lengths = [] }) => lengths.length > 0,
    action: 'move',
  },
  HELP,
  { ...BACK, keys: ['escape', 'enter'], label: 'esc' },
  QUIT,
];

export const lengthsScreen: Screen<Catalogue, State, Action> = {
  open: (catalogue) => ({ catalogue, pointed: 0 }),
  reduce,
  keys: () => KEYS,
  View,
};

function View(props: ViewProps<State, Action>) {
  const { catalogue, lengths } = props.state;
  return (
    <Panel title={`${nameOf(catalogue)}, by length`} {...FILL}>
      {lengths ? <Chart {...props.state} lengths={lengths} /> : <Counting {...props} />}
    </Panel>
  );
}

function Counting({ state, dispatch }: ViewProps<State, Action>) {
  const { result: lengths, share } = useTask(countByLength, state.catalogue);
  useLayoutEffect(() => lengths && dispatch({ type: 'counted', lengths }), [lengths, dispatch]);
  return <Working share={share}>Counting the games…</Working>;
}

function Chart({ catalogue: { size }, lengths, pointed }: Required<State>) {
  const isTall = useShell().size.height > 16;
  const bars = useMemo(() => countBars(lengths), [lengths]);
  if (lengths.length === 0) return <Line>There are no games.</Line>;
  const [turns, games] = lengths[pointed];
  const exact = (count: bigint) => (isTall ? grouped(count) : countIn(15, count));
  return (
    <>
      <Measured alignItems="center" marginBottom={1}>
        {(room) => <Lines {...histogram(bars, pointed, room)} />}
      </Measured>
      <Paragraph {...tone.selected}>
        {counted(turns, 'turn')}: {exact(games)} ({(100 * shareOf(games, size)).toFixed(2)}% of the
        games)
      </Paragraph>
      <Paragraph {...tone.quiet}>In all: {exact(size)}</Paragraph>
    </>
  );
}
