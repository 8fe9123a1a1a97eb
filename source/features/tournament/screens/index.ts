import type { TournamentRun } from '../run.js';
import { tournamentScreen } from './setup.js';
import { standingsScreen } from './standings.js';

declare module '#ui/routes.js' {
  interface Routes {
    tournament: object;
    standings: { readonly run: TournamentRun };
  }
}

export const TOURNAMENT_SCREENS = { tournament: tournamentScreen, standings: standingsScreen };
