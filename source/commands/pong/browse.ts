import { findPongGame } from '../../platform/games.js';
import { canShowScreens } from '../../platform/terminal-kind.js';
import type { ShowScreens } from '../screens.js';
import { list } from './list.js';
import type { RulesOption } from './options.js';

export async function browse(cups: number, options: RulesOption, showScreens: ShowScreens) {
  if (!canShowScreens()) list(cups, options);
  else await showScreens({ screen: 'pong', game: findPongGame(options.rules), cups });
}
