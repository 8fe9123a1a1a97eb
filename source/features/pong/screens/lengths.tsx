// The browser's second page: how many of the games have each number of turns.
import { useMemo } from 'react';
import type { Catalogue } from '#domain/pong/catalogue.js';
import { countByLength } from '#domain/pong/lengths.js';
import { counted, grouped } from '#domain/words.js';
import { FILL, Measured, Panel } from '#ui/components/layout.js';
import { Line, Lines, Paragraph, Task } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { CHANGE, clampIndex } from '#ui/keys.js';
import type { Binding } from '#ui/screen.js';
import { tone } from '#ui/theme.js';
import { countBars } from '../report/games.js';
import { countIn, shareOf } from '../report/numbers.js';
import { histogram } from './histogram.js';
import { nameOf } from './selection.js';

export interface LengthChart {
  readonly catalogue: Catalogue;
  readonly lengths: readonly (readonly [turns: number, games: bigint])[];
  readonly pointed: number;
}

/** It points at the commonest length. */
function* chartOf(catalogue: Catalogue): Generator<number, LengthChart> {
  const lengths = [...(yield* countByLength(catalogue))];
  return { catalogue, lengths, pointed: countBars(lengths).findIndex(({ size }) => size === 1) };
}

export function lengthKey<State>(chart: LengthChart | undefined): Binding<State> {
  return {
    ...CHANGE,
    does: 'length',
    about: 'Point at a length',
    when: chart !== undefined && chart.lengths.length > 0,
    update: (state, key) => ({
      ...state,
      chart: chart && { ...chart, pointed: clampIndex(chart.pointed, key, chart.lengths.length) },
    }),
  };
}

interface Props {
  readonly catalogue: Catalogue;
  /** Absent until the games have been counted. */
  readonly chart: LengthChart | undefined;
  readonly onCounted: (chart: LengthChart) => void;
}

export function LengthsPage({ catalogue, chart, onCounted }: Props) {
  return (
    <Panel title={`The ${nameOf(catalogue)}, by length`} {...FILL}>
      {chart ? (
        <Chart {...chart} />
      ) : (
        <Task begin={chartOf} subject={catalogue} onDone={onCounted}>
          Counting the games…
        </Task>
      )}
    </Panel>
  );
}

function Chart({ catalogue: { size }, lengths, pointed }: LengthChart) {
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
