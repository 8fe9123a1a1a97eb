import type { GestureGame } from '../domain/gestures/game.js';
import type { MatchRecord, Setup } from '../domain/gestures/match.js';
import type { PongGame } from '../domain/pong/game.js';
import type { Sitting } from '../platform/matches/sitting.js';

export type Terms = Pick<Setup, 'thinker' | 'rounds'>;

/** What each screen needs to be shown, or shown again as it was left. */
export interface Routes {
  menu: { readonly group?: string; readonly selected?: string };
  welcome: { readonly game: GestureGame; readonly terms?: Terms };
  analysis: { readonly game: GestureGame };
  throw: { readonly sitting: Sitting };
  /** `sitting` is there when the match has only just ended. */
  summary: { readonly record: MatchRecord; readonly sitting?: Sitting };
  pong: { readonly game: PongGame; readonly cups?: number };
  history: { readonly selected?: string };
  feedback: object;
}

export type Route<Name extends keyof Routes = keyof Routes> = {
  [Screen in Name]: { readonly screen: Screen } & Routes[Screen];
}[Name];
