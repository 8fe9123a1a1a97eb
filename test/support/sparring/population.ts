import { ADAPTIVE_BOTS } from './adaptive.js';
import { SECOND_GUESSERS } from './second-guessers.js';
import { SIMPLE_BOTS } from './simple.js';

export const BOTS = { ...SIMPLE_BOTS, ...ADAPTIVE_BOTS, ...SECOND_GUESSERS };
