import type { GestureGame } from '../domain/gestures/game.js';
import type { MatchRecord, Setup } from '../domain/gestures/setup.js';
import type { ThinkerId } from '../domain/gestures/thinkers/registry.js';
import type { PongGame } from '../domain/pong/game.js';
import type { Session } from '../platform/matches/session.js';

export type Terms = { readonly thinker: ThinkerId; readonly rounds: number };

/** What each screen needs to be shown, or shown again as it was left. */
export interface Routes {
  menu: { readonly group?: string; readonly selected?: string };
  welcome: { readonly game: GestureGame; readonly terms?: Terms };
  analysis: { readonly game: GestureGame };
  throw: { readonly session: Session };
  /** `session` is there when the match has only just ended. */
  summary: { readonly record: MatchRecord; readonly session?: Session };
  pong: { readonly game: PongGame; readonly cups?: number };
  history: { readonly selected?: string };
  feedback: object;
}

export type Route<Name extends keyof Routes = keyof Routes> = {
  [Screen in Name]: { readonly screen: Screen } & Routes[Screen];
}[Name];

export function termsOf({ entrants: [first], length }: Setup): Terms {
  return {
    thinker: first.kind === 'thinker' ? first.id : 'equilibrium',
    rounds: 'rounds' in length ? length.rounds : 0,
  };
}
