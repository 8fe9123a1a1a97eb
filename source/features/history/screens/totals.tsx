// The two pages that need every match read, which is done between keys.
import { useCallback, useLayoutEffect, useMemo } from 'react';
import { shortName } from '#domain/about.js';
import { FILL, Panel, Stack } from '#ui/components/layout.js';
import { Scroll, ScrollRows } from '#ui/components/scroll.js';
import { Columns, Line, Paragraph, Working } from '#ui/components/text.js';
import type { ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { useTask } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import type { MatchStore } from '#features/play/index.js';
import { formatSummaries, plainNameOf } from '#features/play/report/index.js';
import { Lifetime, type Standing } from '../model/lifetime.js';
import { standingsRows } from '../report.js';
import type { Action, State } from './state.js';

const SHARE = 7;

export function Totals(props: ViewProps<State, Action>) {
  const { page, lifetime } = props.state;
  const [title, Page] =
    page === 'Lifetime' ? ['Your results', Standings] : ['The latest table of each game', Latest];
  return (
    <Panel title={title} {...FILL}>
      {lifetime ? <Page lifetime={lifetime} /> : <Loading {...props} />}
    </Panel>
  );
}

function* sumUp(store: MatchStore, ids: readonly string[]) {
  const lifetime = new Lifetime();
  for (const [done, id] of ids.entries()) {
    const match = store.read(id);
    if (!('reason' in match)) lifetime.add(match);
    yield done / ids.length;
  }
  return lifetime;
}

function Loading({ state, dispatch }: ViewProps<State, Action>) {
  const { matches } = useShell().services;
  const begin = useCallback((ids: readonly string[]) => sumUp(matches, ids), [matches]);
  const { result: lifetime, share } = useTask(begin, state.archive.ids);
  useLayoutEffect(() => lifetime && dispatch({ type: 'summedUp', lifetime }), [lifetime, dispatch]);
  return <Working share={share}>Reading your matches…</Working>;
}

function Standings({ lifetime }: { readonly lifetime: Lifetime }) {
  // A narrow window keeps the game, the opponent and the share.
  const isWide = useShell().size.width >= 70;
  const shown = (row: string[]) => (isWide ? row : [row[0], row[1], row[SHARE]]);
  const table = (standings: readonly Standing[], at: number) => {
    const [headings, ...rows] = standingsRows(standings, shortName)
      .map((row) => row.with(1, plainNameOf(row[1])))
      .map(shown);
    return (
      <Stack key={at} marginBottom={1}>
        <Columns align={'ll'.padEnd(headings.length, 'r')} headings={headings} rows={rows} />
      </Stack>
    );
  };
  return (
    <Scroll>
      {[lifetime.standings, lifetime.rivalries].filter(({ length }) => length > 0).map(table)}
      <Paragraph {...tone.quiet}>
        Won, drawn and lost count finished matches. The share is of the rounds.
      </Paragraph>
    </Scroll>
  );
}

/** The very text that is copied. */
function Latest({ lifetime }: { readonly lifetime: Lifetime }) {
  const lines = useMemo(
    () => formatSummaries(lifetime.latest, 'text').trimEnd().split('\n'),
    [lifetime],
  );
  return (
    <ScrollRows count={lines.length}>
      {(visible) => visible.map((at) => <Line key={at}>{lines[at] || ' '}</Line>)}
    </ScrollRows>
  );
}
