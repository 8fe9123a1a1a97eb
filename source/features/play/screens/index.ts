import type { GestureGame } from '#domain/gestures/game.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import type { Format } from '#report/formats.js';
import type { Session } from '../session.js';
import { challengeScreen } from './challenge.js';
import { summaryScreen } from './summary/screen.js';
import { throwScreen } from './throw/screen.js';
import { welcomeScreen } from './welcome/screen.js';

declare module '#ui/routes.js' {
  interface Routes {
    welcome: { readonly game: GestureGame };
    challenge: { readonly game?: GestureGame };
    /** `format` is for the summary that is printed on quitting. */
    throw: { readonly session: Session; readonly format?: Format };
    /** `session` is there when the match has only just ended. */
    summary: { readonly record: MatchRecord; readonly session?: Session };
  }
}

export const PLAY_SCREENS = {
  welcome: welcomeScreen,
  challenge: challengeScreen,
  throw: throwScreen,
  summary: summaryScreen,
};
