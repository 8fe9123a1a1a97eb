export type { GestureGame } from './domain/gestures/game.js';
export type { Thinker } from './domain/gestures/thinkers/thinker.js';
export type { Game } from './domain/keeper/game.js';
export type { PongGame } from './domain/pong/game.js';
