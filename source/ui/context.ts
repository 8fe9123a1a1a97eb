// What a view can ask about the place where it is drawn.
import { createContext, use } from 'react';
import type { Controls } from './buttons.js';
import type { Layer, Shell } from './shell.js';

export interface Surroundings {
  readonly shell: Shell;
  readonly layer: Layer;
  readonly controls: Controls;
}

/** Its value is new in every frame, so that whatever reads the Shell is drawn again with it. */
export const SurroundingsContext = createContext<Surroundings | undefined>(undefined);

export function useSurroundings(): Surroundings {
  const surroundings = use(SurroundingsContext);
  if (!surroundings) throw new Error('A screen must be drawn inside the App.');
  return surroundings;
}

export const useShell = (): Shell => useSurroundings().shell;

/** Whether the keys go to this screen's own list or field, and not to its buttons or a dialog. */
export function useFocus(): boolean {
  const { shell, layer, controls } = useSurroundings();
  return layer === shell.top && !controls.isOnButtons;
}
