import type { Catalogue } from '#domain/pong/catalogue.js';
import type { PongGame } from '#domain/pong/game.js';
import type { Scorekeeper } from '../model/scorekeeper.js';
import { browserScreen } from './browser.js';
import { filterScreen, type Filtering } from './filter.js';
import { listingScreen, type Listing } from './listing.js';
import { pongMenuScreen } from './menu.js';
import { oddsScreen } from './odds.js';
import { replayScreen, type Replayed } from './replay.js';
import { saveListScreen } from './save-list.js';
import { scoreScreen } from './score.js';

declare module '#ui/routes.js' {
  interface Routes {
    pongMenu: object;
    pong: { readonly game: PongGame; readonly cups?: number };
    filter: Filtering;
    replay: Replayed;
    saveList: { readonly catalogue: Catalogue };
    listing: Listing;
    odds: { readonly score: Scorekeeper; readonly names?: readonly string[] };
    /** `saved` is the id of a game that is waiting. */
    score: { readonly game: PongGame; readonly cups: number } | { readonly saved: string };
  }
}

export const PONG_SCREENS = {
  pongMenu: pongMenuScreen,
  pong: browserScreen,
  filter: filterScreen,
  replay: replayScreen,
  saveList: saveListScreen,
  listing: listingScreen,
  odds: oddsScreen,
  score: scoreScreen,
};
