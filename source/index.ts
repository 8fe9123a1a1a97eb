export type { GestureGame } from './domain/gestures/game.js';
export type { Thinker } from './domain/gestures/thinkers/thinker.js';
export type { Game } from './domain/keeper/game.js';
export type { PongGame } from './domain/pong/game.js';
export * from './library/pong.js';
export * from './library/keeper.js';
export * from './library/solver.js';
export * from './library/thinkers.js';
