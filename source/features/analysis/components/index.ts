export { BestPlay } from './best-play.js';
export { analyseKey } from './key.js';
