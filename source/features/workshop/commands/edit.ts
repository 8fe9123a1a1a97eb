import { InputError } from '#domain/errors.js';
import { canShowScreens } from '#platform/output.js';
import type { ShowScreens } from '#ui/routes.js';
import { loadKeeper } from '#features/games/index.js';

export async function editGame(idOrPath: string | undefined, show: ShowScreens): Promise<void> {
  if (!canShowScreens()) {
    throw new InputError(
      'The workshop needs a terminal that can draw screens. Without one, "rules new" writes a file to edit, and "balance" gives advice.',
    );
  }
  if (idOrPath === undefined) return show({ screen: 'workshop' });
  const { routeToGame } = await import('../rule-files.js');
  await show(routeToGame(idOrPath, await loadKeeper()));
}
