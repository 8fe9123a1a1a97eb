export { BestPlay } from './best-play.js';
