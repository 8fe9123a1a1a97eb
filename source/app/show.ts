import type { GameKeeper } from '#domain/keeper/keeper.js';
import type { Route } from '#ui/routes.js';
import { runInTerminal } from '#ui/show.js';
import { ExitReport } from '#features/play/index.js';
import { printUnstored } from '#features/workshop/index.js';
import { menuScreen } from './menu/screen.js';
import { openStores } from './stores.js';

const loadScreens = async () => (await import('./screens.js')).SCREENS;

/** Runs the screens, and afterwards prints what should stay in the terminal. */
export async function showScreens(
  opening: Route,
  keeper: GameKeeper,
  ascii: boolean,
): Promise<void> {
  const stores = openStores(keeper);
  const report = new ExitReport(stores.matches);
  await runInTerminal(opening, {
    screens: opening.screen === 'menu' ? { menu: menuScreen } : await loadScreens(),
    loadScreens,
    stores,
    ascii,
    onOpen: (route) => report.note(route),
    onEnd() {
      // Writes are retried before anything is printed, since printing fails after a hang-up.
      const unstored = stores.workshop.flush();
      const unscored = stores.pong.flush();
      stores.profile.flush();
      report.printUnsaved();
      unstored.forEach(printUnstored);
      stores.pong.printUnsaved(unscored);
      stores.profile.warnIfUnsaved();
    },
  });
  report.print();
}
