export { builtInSources } from './built-in.js';
export { doubtsAbout } from './doubts.js';
export {
  findGestureGame,
  findPongGame,
  fullKeeper,
  isPath,
  loadKeeper,
  wrongKind,
} from './find.js';
export { readRuleFile, saveGame, type RuleText } from './store.js';
export { playableGames } from './find.js';
