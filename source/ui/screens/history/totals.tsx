import { useCallback, useMemo } from 'react';
import { shortName } from '../../../domain/about.js';
import { Lifetime } from '../../../domain/history/lifetime.js';
import { standingsTable } from '../../../format/history.js';
import { formatSummaries } from '../../../format/summary/index.js';
import type { MatchStore } from '../../../platform/matches/store.js';
import type { Key } from '../../../platform/terminal/key-decoder.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { Panel } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { progressBar } from '../../drawing/pixels.js';
import { clip } from '../../drawing/text.js';
import { useCapture } from '../../hooks/capture.js';
import { useScroller } from '../../hooks/scroller.js';
import { useTask } from '../../hooks/task.js';
import { useShell } from '../../shell.js';
import { theme } from '../../theme.js';
import { HISTORY_KEYS } from './keys.js';

const LONGEST_NAME = 21;
const LEGEND = 'Won, drawn and lost count finished matches. Yours is your share of rounds.';

interface Props {
  readonly page: 'Lifetime' | 'Latest tables';
  readonly status: string;
  readonly ids: readonly string[];
  readonly turnPage: (key: Key) => void;
}

function* summingUp(store: MatchStore, ids: readonly string[]) {
  const lifetime = new Lifetime();
  for (const [done, id] of ids.entries()) {
    const match = store.read(id);
    if (!('reason' in match)) lifetime.add(match);
    yield done / ids.length;
  }
  return lifetime;
}

/** The two pages that need every match read, which is done between keys. */
export function TotalsScreen({ page, status, ids, turnPage }: Props) {
  const { services, back } = useShell();
  const sumUp = useCallback((all: Props['ids']) => summingUp(services.matches, all), [services]);
  const { result: lifetime, share } = useTask(sumUp, ids);
  const [lifetimeScroller, tablesScroller] = [useScroller(), useScroller()];
  const onTables = page === 'Latest tables';
  const scroller = onTables ? tablesScroller : lifetimeScroller;

  const lines = useMemo(() => {
    if (!lifetime) return undefined;
    if (onTables) return formatSummaries(lifetime.latest, 'text').trimEnd().split('\n');
    const [headings, ...rows] = standingsTable(lifetime.standings, (game) =>
      clip(shortName(game), LONGEST_NAME),
    );
    return [theme.selected(headings), ...rows, '', theme.quiet(LEGEND)];
  }, [lifetime, onTables]);
  const capture = useCapture(
    onTables && lifetime
      ? {
          name: 'latest',
          formats: ['text', 'markdown'],
          write: (format) => formatSummaries(lifetime.latest, format),
        }
      : undefined,
  );

  const draw = ({ width, height }: Size) =>
    lines ? scroller.window(lines, height) : ['Reading your matches…', progressBar(share, width)];
  return (
    <Screen
      title="History"
      status={status}
      keys={HISTORY_KEYS}
      on={{ page: turnPage, ...capture, scroll: scroller.move, jump: scroller.move, back }}
    >
      <Panel title={onTables ? 'The latest table of each game' : 'Your results'} lines={draw} />
    </Screen>
  );
}
