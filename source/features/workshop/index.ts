export { WorkshopStore, type Unsaved } from './store.js';
