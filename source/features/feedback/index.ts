export { FeedbackStore } from './store.js';
