import { useState } from 'react';
import { messageOf } from '../../../domain/errors.js';
import { printable } from '../../../domain/words.js';
import { localTime, resultOf } from '../../../format/history.js';
import type { MatchStore } from '../../../platform/matches/store.js';
import type { Key } from '../../../platform/terminal/key-decoder.js';
import { Panel } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { paragraph, tabs } from '../../drawing/text.js';
import { capturable, useCapture } from '../../hooks/capture.js';
import { moved, turned } from '../../input/key-table.js';
import type { Route } from '../../routes.js';
import { useShell } from '../../shell.js';
import { HISTORY_KEYS } from './keys.js';
import { MatchList, type Reading } from './match-list.js';
import { TotalsScreen } from './totals.js';

const PAGES = ['Matches', 'Lifetime', 'Latest tables'] as const;
const NO_MATCHES = 'No match has been saved yet. Play one: every throw is kept as it is made.';
const ROWS_IN_A_PAGE = 10;

/** The ids now, and each match when it is first asked for. */
function openArchive(store: MatchStore) {
  const readings = new Map<string, Reading>();
  const read = (id: string) => {
    const reading = readings.get(id) ?? store.read(id);
    readings.set(id, reading);
    return reading;
  };
  try {
    return { ids: store.ids(), read, whyEmpty: NO_MATCHES };
  } catch (error) {
    return { ids: [], read, whyEmpty: messageOf(error) };
  }
}

export function HistoryScreen(route: Route<'history'>) {
  const { services, size, open, ask, back } = useShell();
  const [{ ids, read, whyEmpty }, setArchive] = useState(() => openArchive(services.matches));
  const [page, setPage] = useState<(typeof PAGES)[number]>('Matches');
  const [selected, select] = useState(Math.max(0, ids.indexOf(route.selected ?? '')));
  const id = ids.at(selected);
  const reading = id === undefined ? undefined : read(id);
  const match = reading && !('reason' in reading) ? reading : undefined;
  const capture = useCapture(match && capturable(match));

  if (id === undefined) {
    return (
      <Screen title="History" keys={HISTORY_KEYS} on={{ back, actions: false }}>
        <Panel title="Matches" lines={({ width }) => paragraph(whyEmpty, width)} />
      </Screen>
    );
  }

  const status = size.width < 50 ? page : tabs(PAGES, PAGES.indexOf(page));
  const turnPage = (key: Key) => setPage(turned(PAGES, page, key));
  if (page !== 'Matches') return <TotalsScreen {...{ page, status, ids, turnPage }} />;

  const visit = (next: Route) => open(next, { screen: 'history', selected: id });
  const scroll = (key: Key) => select((now) => moved(now, key, ids.length, ROWS_IN_A_PAGE));
  const remove = () => {
    services.matches.remove(id);
    const remaining = openArchive(services.matches);
    setArchive(remaining);
    select(Math.max(0, Math.min(selected, remaining.ids.length - 1)));
  };
  const confirmRemoval = () =>
    ask({
      title: 'Remove this match for good?',
      text: match
        ? `${match.setup.game.name}, ${localTime(match.started)}, ${resultOf(match)}.`
        : printable(id),
      choices: [
        { label: 'No, keep it', shortcut: 'n' },
        { label: 'Yes, remove it', shortcut: 'y', run: remove },
      ],
    });

  return (
    <Screen
      title="History"
      status={status}
      keys={HISTORY_KEYS}
      on={{
        page: turnPage,
        open: match && (() => visit({ screen: 'summary', record: match })),
        resume:
          match &&
          !match.finished &&
          (() => visit({ screen: 'throw', session: services.matches.resume(id) })),
        ...capture,
        remove: confirmRemoval,
        scroll,
        jump: scroll,
        back,
      }}
    >
      <MatchList ids={ids} selected={selected} read={read} />
    </Screen>
  );
}
