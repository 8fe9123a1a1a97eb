import type { Unreadable } from '#domain/stored.js';
import type { Report } from '#report/model.js';
import type { SavedMatch } from '#features/play/model/index.js';
import type { Lifetime } from '../model/lifetime.js';
import { lifetimeReport } from '../report.js';

export const PAGES = ['Matches', 'Lifetime', 'Latest tables'] as const;

/** The saved matches, the newest first. */
export interface Archive {
  readonly ids: readonly string[];
  readonly read: (id: string) => SavedMatch | Unreadable;
  /** Why the folder could not be read. */
  readonly trouble?: string;
}

export interface State {
  readonly archive: Archive;
  readonly page: (typeof PAGES)[number];
  readonly selected: number;
  /** Absent until a page that needs them has read every match. */
  readonly totals?: { readonly lifetime: Report; readonly latest: readonly SavedMatch[] };
}

export type Action =
  | { readonly type: 'reopened'; readonly archive: Archive }
  | { readonly type: 'summedUp'; readonly lifetime: Lifetime };

export function reduce(state: State, action: Action): State {
  if (action.type === 'summedUp') {
    return {
      ...state,
      totals: { lifetime: lifetimeReport(action.lifetime), latest: action.lifetime.toHandIn },
    };
  }
  const { archive, page, selected } = state;
  const { ids } = action.archive;
  const same = ids.indexOf(archive.ids[selected]);
  const nearest = Math.max(0, Math.min(selected, ids.length - 1));
  return { archive: action.archive, page, selected: same >= 0 ? same : nearest };
}

/** The match pointed at in the list, if it can be read. */
export function selectedMatch({ archive, page, selected }: State): SavedMatch | undefined {
  const id = page === 'Matches' ? archive.ids.at(selected) : undefined;
  const reading = id === undefined ? undefined : archive.read(id);
  return reading && !('reason' in reading) ? reading : undefined;
}
