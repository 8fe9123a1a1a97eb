import { InputError } from '#domain/errors.js';
import { DEFAULT_CUPS } from '#domain/limits.js';
import { canShowScreens } from '#platform/output.js';
import type { ShowScreens } from '#ui/routes.js';
import { findPongGame } from '#features/games/index.js';
import { PongStore } from '../store.js';
import type { RulesOption } from './options.js';

/** It goes on with the latest game that waits under these rules, unless other cups are asked for. */
export async function keepScore(
  cups: number | undefined,
  options: RulesOption,
  showScreens: ShowScreens,
): Promise<void> {
  const game = await findPongGame(options.rules);
  if (!canShowScreens())
    throw new InputError('The scorekeeper needs a terminal that can draw screens.');
  const waiting = new PongStore()
    .unfinished()
    .find(({ game: { id }, score }) => id === game.id && score.cups === (cups ?? score.cups));
  await showScreens(
    waiting
      ? { screen: 'score', saved: waiting.id }
      : { screen: 'score', game, cups: cups ?? DEFAULT_CUPS },
  );
}
