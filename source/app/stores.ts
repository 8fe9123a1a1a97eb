import type { GameKeeper } from '#domain/keeper/keeper.js';
import { BotFolder } from '#features/bots/store.js';
import { FeedbackStore } from '#features/feedback/store.js';
import { MatchStore } from '#features/play/store/matches.js';
import { ProfileStore } from '#features/play/store/profile.js';
import { WorkshopStore } from '#features/workshop/store.js';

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
