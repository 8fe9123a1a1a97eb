import type { GestureGame } from '#domain/gestures/game.js';
import { analysisScreen } from './analysis.js';

declare module '#ui/routes.js' {
  interface Routes {
    analysis: { readonly game: GestureGame };
  }
}

export const ANALYSIS_SCREENS = { analysis: analysisScreen };
