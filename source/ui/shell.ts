import { createContext, use } from 'react';
import type { Size } from '../platform/terminal/painter.js';
import type { Keyboard } from './input/keyboard.js';
import type { Route } from './routes.js';
import type { Services } from './services.js';

export interface Choice {
  readonly label: string;
  /** The key that does the same outside the list. */
  readonly shortcut?: string;
  readonly run?: () => void;
}

/** A short list of choices that takes a screen's place until one is made, or Esc is pressed. */
export interface Question {
  readonly title: string;
  readonly text?: string;
  readonly choices: readonly Choice[];
}

/** What surrounds every screen. */
export interface Shell {
  readonly services: Services;
  readonly keyboard: Keyboard;
  readonly size: Size;
  readonly ascii: boolean;
  readonly notice: string | undefined;
  readonly question: Question | undefined;
  /** Shows a message until the next key. */
  readonly notify: (notice: string | undefined) => void;
  readonly ask: (question: Question | undefined) => void;
  /** `here` is what to come back to, if that differs from how this screen was opened. */
  readonly open: (route: Route, here?: Route) => void;
  readonly replace: (route: Route) => void;
  readonly back: () => void;
  readonly quit: () => void;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('A screen must be drawn inside the App.');
  return shell;
}
