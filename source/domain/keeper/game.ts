import type { GestureGame } from '../gestures/game.js';
import type { PongGame } from '../pong/game.js';

export type Game = GestureGame | PongGame;
