// The two pages that need every match read, which is done between keys.
import { useCallback, useMemo } from 'react';
import { DEFAULT_ROUNDS } from '#domain/limits.js';
import { FILL, Panel } from '#ui/components/layout.js';
import { Task } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { Reports } from '#ui/parts/report.js';
import type { ViewProps } from '#ui/screen.js';
import type { MatchStore } from '#features/play/index.js';
import { plainNameOf, summaryReport } from '#features/play/report/index.js';
import { Lifetime } from '../model/lifetime.js';
import type { Action, State } from './state.js';

const LATEST = `Each game's last whole match of ${DEFAULT_ROUNDS} rounds, or else its last match`;

function* sumUp(store: MatchStore, ids: readonly string[]) {
  const lifetime = new Lifetime();
  for (const [done, id] of ids.entries()) {
    const match = store.read(id);
    if (!('reason' in match)) lifetime.add(match);
    yield done / ids.length;
  }
  return lifetime;
}

export function Totals({ state: { archive, page, totals }, dispatch }: ViewProps<State, Action>) {
  const { matches } = useShell().services;
  const begin = useCallback((ids: readonly string[]) => sumUp(matches, ids), [matches]);
  const reports = useMemo(() => {
    if (!totals) return undefined;
    if (page === 'Lifetime') return [totals.lifetime];
    return totals.latest.map((match) => summaryReport(match, plainNameOf));
  }, [page, totals]);
  return (
    <Panel title={page === 'Lifetime' ? 'Your results' : LATEST} {...FILL}>
      {reports ? (
        <Reports reports={reports} />
      ) : (
        <Task
          begin={begin}
          subject={archive.ids}
          onDone={(lifetime) => dispatch({ type: 'summedUp', lifetime })}
        >
          Reading your matches…
        </Task>
      )}
    </Panel>
  );
}
