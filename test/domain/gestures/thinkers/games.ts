import { builtInKeeper } from '../../../../source/platform/games.js';
import { cyclic, gameOf, ladder, matrixOf, randomMatrix, ring } from '../solver/games.js';

const keeper = builtInKeeper();
export const builtIn = (id) => keeper.get(id);
export const MAIN_GAMES = ['rps', 'rpskl', 'rpsfw', 'rpmfw'].map(builtIn);

export const EVERY_KIND_OF_GAME = Object.entries({
  rps: builtIn('rps'),
  rpmfw: builtIn('rpmfw'),
  'two gestures': gameOf(ladder(2)),
  'three in a ladder': gameOf(ladder(3)),
  'nothing but ties': gameOf(matrixOf(3, () => 0)),
  'a ring of four': gameOf(ring(4)),
  'a random game with ties': gameOf(randomMatrix(12, 1, 0.3)),
  '255 gestures': gameOf(cyclic(255)),
});
