import type { PongGame } from '../domain/pong/game.js';

/** The screen at which the application opens. */
export type Opening =
  | { readonly screen: 'menu' }
  | { readonly screen: 'pong'; readonly game: PongGame; readonly cups: number };

/** Runs the full-screen application. The Runner supplies it, so that no command imports React. */
export type ShowScreens = (opening: Opening) => Promise<void>;
