export { habitsIn } from './habits/habits.js';
export { LADDER } from './ladder.js';
export { whyNotResumable, type SavedMatch } from './match-file.js';
