export { PongPreview } from './preview.js';
export { resumeScoreItem } from './resume.js';
