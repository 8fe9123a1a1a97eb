import type { Unreadable } from '#domain/stored.js';
import { clampIndex, cycleChoice } from '#ui/keys.js';
import type { Pressed } from '#ui/screen.js';
import type { SavedMatch } from '#features/play/model/index.js';
import type { Lifetime } from '../model/lifetime.js';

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
  /** Absent until a page that needs it has read every match. */
  readonly lifetime?: Lifetime;
}

export type Action =
  | Pressed<'page' | 'move'>
  | { readonly type: 'reopened'; readonly archive: Archive }
  | { readonly type: 'summedUp'; readonly lifetime: Lifetime };

export function reduce(state: State, action: Action): State {
  const { archive, page, selected } = state;
  switch (action.type) {
    case 'page':
      return { ...state, page: cycleChoice(PAGES, page, action.key) };
    case 'move':
      return {
        ...state,
        selected: clampIndex(selected, action.key, archive.ids.length, action.page),
      };
    case 'summedUp':
      return { ...state, lifetime: action.lifetime };
    case 'reopened': {
      const { ids } = action.archive;
      const same = ids.indexOf(archive.ids[selected]);
      const nearest = Math.max(0, Math.min(selected, ids.length - 1));
      return { archive: action.archive, page, selected: same >= 0 ? same : nearest };
    }
  }
}

/** The match pointed at in the list, if it can be read. */
export function selectedMatch({ archive, page, selected }: State): SavedMatch | undefined {
  const id = page === 'Matches' ? archive.ids.at(selected) : undefined;
  const reading = id === undefined ? undefined : archive.read(id);
  return reading && !('reason' in reading) ? reading : undefined;
}
