import type { GameKeeper } from '../domain/keeper/keeper.js';
import { BotFolder } from './bots/folder.js';
import { FeedbackStore } from './feedback.js';
import { MatchStore } from './matches/store.js';
import { ProfileStore } from './profile.js';
import { WorkshopStore } from './workshop/store.js';

/** All that the user has on this machine. */
export interface Stores {
  readonly keeper: GameKeeper;
  readonly matches: MatchStore;
  readonly bots: BotFolder;
  readonly feedback: FeedbackStore;
  readonly profile: ProfileStore;
  readonly workshop: WorkshopStore;
}

export function openStores(keeper: GameKeeper): Stores {
  return {
    keeper,
    matches: new MatchStore(),
    bots: new BotFolder(),
    feedback: new FeedbackStore(),
    profile: new ProfileStore(),
    workshop: new WorkshopStore(),
  };
}
