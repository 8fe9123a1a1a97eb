import type { GameKeeper } from '#domain/keeper/keeper.js';
import type { Stores } from '#ui/routes.js';
import { BotFolder } from '#features/bots/index.js';
import { FeedbackStore } from '#features/feedback/index.js';
import { MatchStore, ProfileStore } from '#features/play/index.js';
import { PongStore } from '#features/pong/index.js';
import { TournamentStore } from '#features/tournament/index.js';
import { WorkshopStore } from '#features/workshop/index.js';

declare module '#ui/routes.js' {
  interface Services {
    readonly matches: MatchStore;
    readonly profile: ProfileStore;
    readonly bots: BotFolder;
    readonly feedback: FeedbackStore;
    readonly pong: PongStore;
    readonly tournaments: TournamentStore;
    readonly workshop: WorkshopStore;
  }
}

/** All that the user has on this machine. */
export function openStores(keeper: GameKeeper): Stores {
  return {
    keeper,
    matches: new MatchStore(),
    bots: new BotFolder(),
    feedback: new FeedbackStore(),
    profile: new ProfileStore(),
    pong: new PongStore(),
    tournaments: new TournamentStore(),
    workshop: new WorkshopStore(),
  };
}
