export { resumeMatch } from './resume.js';
export { RecentThrows } from './throws.js';
export { MixBars } from './mix.js';
