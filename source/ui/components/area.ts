import { createContext, use } from 'react';
import type { Size } from '../../platform/terminal/painter.js';

/** The room that the nearest Screen, Panel or Region has for its contents. */
export const AreaContext = createContext<Size>({ width: 80, height: 24 });

export const useArea = (): Size => use(AreaContext);

/** Lines of coloured text, or the way to make them once their room is known. */
export type Drawing = readonly string[] | ((area: Size) => readonly string[]);
