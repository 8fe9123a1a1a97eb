import { useMemo } from 'react';
import { ignoringErrors } from '#domain/errors.js';
import { fitColumns } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { Measured } from '#ui/components/layout.js';
import { Line, Lines } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { theme, tone } from '#ui/theme.js';
import type { MatchStore } from '#features/play/index.js';
import { matchCells } from '../report.js';

/** Reading long matches is slow, and this is only a preview. */
const MOST = 8;

/** As many of the latest matches as fit in the room that is left. */
export function RecentMatches() {
  const { matches } = useShell().services;
  const ids = useMemo(() => ignoringErrors(() => matches.ids()) ?? [], [matches]);
  return <Measured>{(room) => <Rows store={matches} ids={ids} {...room} />}</Measured>;
}

function Rows({ store, ids, width, height }: Size & { store: MatchStore; ids: readonly string[] }) {
  const rows = useMemo(
    () =>
      ids
        .slice(0, MOST)
        .map((id) => store.read(id))
        .flatMap((match) => ('reason' in match ? [] : [matchCells(match).slice(1)])),
    [store, ids],
  );
  if (rows.length === 0) return <Line {...tone.quiet}>No match has been saved yet.</Line>;
  return (
    <Lines
      lines={fitColumns(rows.slice(0, height), width, ['left', 'left', 'right']).map(theme.quiet)}
    />
  );
}
