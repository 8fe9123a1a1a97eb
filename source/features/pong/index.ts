export { PongStore } from './store.js';
