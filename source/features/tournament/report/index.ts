export { reportOf, type TournamentReport } from './json.js';
