export { tournamentJson, type TournamentReport } from './json.js';
