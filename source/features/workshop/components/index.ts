export { unsavedItem } from './unsaved.js';
