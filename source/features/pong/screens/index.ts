import type { PongGame } from '#domain/pong/game.js';
import { browserScreen } from './browser.js';

declare module '#ui/routes.js' {
  interface Routes {
    pong: { readonly game: PongGame; readonly cups?: number };
  }
}

export const PONG_SCREENS = { pong: browserScreen };
