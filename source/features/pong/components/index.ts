export { PongPreview } from './preview.js';
export { savedScoreItem } from './resume.js';
