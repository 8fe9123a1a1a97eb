import { historyScreen } from './screen.js';

declare module '#ui/routes.js' {
  interface Routes {
    history: object;
  }
}

export const HISTORY_SCREENS = { history: historyScreen };
