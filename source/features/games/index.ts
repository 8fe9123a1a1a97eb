export { builtInSources } from './built-in.js';
export { directionDoubts, notesOn } from './doubts.js';
export {
  findGestureGame,
  findPongGame,
  fullKeeper,
  isPath,
  loadKeeper,
  playableGames,
  wrongKind,
  type ReadingFlags,
} from './find.js';
export { isInstalled, readRuleFile, saveGame, type RuleText } from './store.js';
