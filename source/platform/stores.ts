import type { GameKeeper } from '../domain/keeper/keeper.js';
import { FeedbackStore } from './feedback.js';
import { MatchStore } from './matches/store.js';

/** All that the user has on this machine. */
export interface Stores {
  readonly keeper: GameKeeper;
  readonly matches: MatchStore;
  readonly feedback: FeedbackStore;
}

export function openStores(keeper: GameKeeper): Stores {
  return { keeper, matches: new MatchStore(), feedback: new FeedbackStore() };
}
