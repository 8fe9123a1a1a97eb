export { resumeMatch } from './resume.js';
export { opponentIn, plainNameOf, scoresInWords } from './sides.js';
export { RecentThrows } from './throws.js';
