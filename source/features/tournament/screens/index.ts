import { tournamentScreen } from './setup.js';

declare module '#ui/routes.js' {
  interface Routes {
    tournament: object;
  }
}

export const TOURNAMENT_SCREENS = { tournament: tournamentScreen };
