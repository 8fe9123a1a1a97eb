export { TournamentStore } from './store.js';
