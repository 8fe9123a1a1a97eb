export { builtInKeeper, builtInSources } from './built-in.js';
export { findGestureGame, findPongGame, loadKeeper, wrongKind } from './find.js';
export { findAnyGame, fullKeeper, isPath, readRuleFile, saveGame } from './store.js';
