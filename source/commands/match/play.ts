import { Match } from '../../domain/gestures/match.js';
import { findGestureGame } from '../../platform/games.js';
import type { Sitting } from '../../platform/matches/sitting.js';
import { MatchStore } from '../../platform/matches/store.js';
import { canShowScreens, tell } from '../../platform/output.js';
import { freshSeed } from '../../platform/seed.js';
import { isPersonTyping } from '../../platform/input.js';
import type { ShowScreens } from '../screens.js';
import { playByLines } from './by-lines.js';
import type { MatchOptions, ShowOptions } from './options.js';

export function play(idOrPath: string, options: MatchOptions, showScreens: ShowScreens) {
  const { thinker, rounds, seed = freshSeed() } = options;
  const setup = { game: findGestureGame(idOrPath), thinker, seed, rounds };
  if (isPersonTyping()) return playSaved(new MatchStore().start(setup), options, showScreens);
  const match = new Match(setup);
  return playByLines(match, options.format, (gesture) => match.play(gesture));
}

/** Plays a match that is kept in History, on the throw screen where there can be one. */
export async function playSaved(
  sitting: Sitting,
  { format, plain }: ShowOptions,
  showScreens: ShowScreens,
): Promise<void> {
  if (canShowScreens() && !plain) return showScreens({ screen: 'throw', sitting, format });
  try {
    await playByLines(sitting.match, format, (gesture) => {
      const before = sitting.warning;
      const thrown = sitting.play(gesture);
      if (sitting.warning && sitting.warning !== before) tell(`Warning: ${sitting.warning}`);
      return thrown;
    });
  } finally {
    sitting.leave();
  }
  if (sitting.howToResume) tell(sitting.howToResume);
}
