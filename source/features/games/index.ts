export { builtInSources } from './built-in.js';
export { doubtsAbout } from './doubts.js';
export {
  findGestureGame,
  findPongGame,
  fullKeeper,
  isPath,
  loadKeeper,
  playableGames,
  wrongKind,
} from './find.js';
export { readRuleFile, saveGame, type RuleText } from './store.js';
