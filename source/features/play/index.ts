export { playSession } from './commands/play.js';
export { ExitReport } from './exit-report.js';
export { MatchStore } from './store/matches.js';
export { ProfileStore } from './store/profile.js';
