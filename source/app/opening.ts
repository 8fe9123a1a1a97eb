import type { PongGame } from '#domain/pong/game.js';
import type { Format } from '#report/formats.js';
import type { Session } from '#features/play/session.js';
import type { Opened } from '#features/workshop/rule-files.js';

/** The screen at which the application opens. `format` is for the summary printed on quitting. */
export type Opening =
  | { readonly screen: 'menu' }
  | { readonly screen: 'workshop' }
  | ({ readonly screen: 'editor' } & Opened)
  | { readonly screen: 'throw'; readonly session: Session; readonly format: Format }
  | { readonly screen: 'pong'; readonly game: PongGame; readonly cups: number };

/** Runs the full-screen application. The Runner supplies it, so that no command imports React. */
export type ShowScreens = (opening: Opening, options?: { ascii: boolean }) => Promise<void>;
