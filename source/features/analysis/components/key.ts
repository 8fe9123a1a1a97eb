import type { GestureGame } from '#domain/gestures/game.js';
import { withSubject } from '#ui/keys.js';

export const analyseKey = (game: GestureGame | undefined) =>
  withSubject(
    game,
    { keys: ['a'], does: 'analyse', about: "Show the game's best play and rule table" },
    (game, shell) => shell.open({ screen: 'analysis', game }),
  );
