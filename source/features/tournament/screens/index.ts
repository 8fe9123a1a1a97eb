import type { Replay } from '../model/replay.js';
import type { KeptTournament } from '../results-reader.js';
import type { TournamentRun } from '../run.js';
import { earlierScreen } from './earlier.js';
import { replayScreen } from './replay.js';
import { tournamentScreen } from './setup.js';
import { standingsScreen } from './standings.js';

declare module '#ui/routes.js' {
  interface Routes {
    tournament: { readonly extending?: KeptTournament };
    tournaments: object;
    standings:
      | { readonly run: TournamentRun; readonly trouble?: string }
      | { readonly kept: KeptTournament };
    tournamentMatch: {
      readonly kept: KeptTournament;
      readonly pair: readonly number[];
      readonly replay: Replay;
    };
  }
}

export const TOURNAMENT_SCREENS = {
  tournament: tournamentScreen,
  tournaments: earlierScreen,
  standings: standingsScreen,
  tournamentMatch: replayScreen,
};
